import { type Params, Refused } from "../api/refused";
import { words } from "./words";

type Wordings = Record<string, string | ((params: Params) => string)>;

/** Says why something failed. A game passes the wordings of its `own` reasons. */
export function wordRefusal(error: unknown, own: Wordings = {}): string {
  const t = words();
  if (!(error instanceof Refused)) return t.states.unexpected;
  const wordings: Wordings = { ...t.refusals, ...own };
  const wording = wordings[error.reason] ?? t.states.refused(error.reason);
  return typeof wording === "string" ? wording : wording(error.params);
}
