import { type Params, Refused } from "../api/refused";
import { dictionaries } from "./language";
import { words } from "./words";

type Wordings = Record<string, string | ((params: Params) => string)>;

/** Says why something failed, by the `refusals` of any dictionary, or by the caller's `own`. */
export function wordRefusal(error: unknown, own: Wordings = {}): string {
  const t = words();
  if (!(error instanceof Refused)) return t.states.unexpected;
  const known = (dictionaries() as { refusals?: Wordings }[]).map((each) => each.refusals);
  const wording =
    [own, ...known].map((wordings) => wordings?.[error.reason]).find(Boolean) ??
    t.states.refused(error.reason);
  return typeof wording === "string" ? wording : wording(error.params);
}
