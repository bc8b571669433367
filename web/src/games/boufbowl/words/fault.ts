import type { Params } from "../../../api/refused";

type Wording = string | ((params: Params) => string);

/** Words the refusals about one player: his name, what is wrong, and the rule if it has a number. */
export const faults = (colon: string, rule: string) => (wrong: Wording) => (params: Params) => {
  const what = typeof wrong === "string" ? wrong : wrong(params);
  const cited = /^C\d+$/.test(String(params.rule)) ? ` (${rule} ${params.rule})` : "";
  return `${params.name}${colon} ${what}${cited}.`;
};
