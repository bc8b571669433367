import { gameName } from "../../games/registry";
import type { Line } from "../types";
import { itemName, nameOf, townWords } from "../words";

/** What stands after the author's name. */
export function wordLine({ kind, text, about, target }: Line): string {
  const t = townWords().chat;
  switch (kind) {
    case "invitation":
      return t.invitation(gameName(about.split("/")[0] ?? ""));
    case "gift":
      return t.gift(itemName(about));
    case "firework":
      return t.firework;
    case "joke":
      return t.jokes[about]?.(nameOf(target)) ?? `${itemName(about)} → ${nameOf(target)}`;
    case "wedding":
      return t.wedding(nameOf(target));
    default:
      return text;
  }
}
