import { filyaWords } from "../words";

const TONES = { win: "tag good", draw: "tag", loss: "tag bad" };

export function Verdict({ verdict }: { verdict: keyof typeof TONES }) {
  return <span class={TONES[verdict]}>{filyaWords().result.verdicts[verdict]}</span>;
}
