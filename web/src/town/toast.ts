import type { News } from "../api/stream";
import { tournamentAddress } from "../tournaments/address";
import { wordLine } from "./chat/wording";
import { messagesAddress } from "./PersonLink";
import { myId } from "./state";
import type { Line } from "./types";
import { achievementName, townWords } from "./words";

export interface Toast {
  text: string;
  href: string;
}

/** Nothing for what the player did himself, or has before his eyes. */
export function toastOf({ topic, id = "", body }: Partial<News>): Toast | null {
  const t = townWords();
  if (topic === "achievement")
    return { text: t.toast.achievement(achievementName(id)), href: "/achievements" };
  if (topic === "partner" || topic === "knockout") {
    const href = tournamentAddress(id);
    return location.pathname === href ? null : { text: t.toast[topic], href };
  }
  if (topic === "challenge") return { text: t.toast.challenge, href: `/ardoise/duels/${id}` };
  const line = body as Line;
  const { author } = line;
  const href = author ? messagesAddress(author) : "/town";
  // At a table there is no free text.
  const isPlaying = Boolean(author && document.querySelector(".fills-screen"));
  if (author?.account_id === myId() || location.pathname === href || isPlaying) return null;
  return { text: `${author?.name ?? t.chat.announcement} · ${wordLine(line)}`, href };
}
