import type { Params } from "../../../../api/refused";
import type { Nation } from "../../types";
import { etherlordsWords } from "../../words";

/** With the mark that its home has in a file, such as "Chaots (HC)". */
export function nationIn(params: Params): string {
  const nation = params.nation as Nation;
  return `${etherlordsWords().nations[nation]} (H${nation.charAt(0).toUpperCase()})`;
}
