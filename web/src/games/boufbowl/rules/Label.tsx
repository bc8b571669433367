import type { Ruleset } from "../types";
import { rulesWords } from "./words";

type Fidelity = Ruleset["team"]["fidelity"];

export const FIDELITIES: Fidelity[] = ["documented", "uncertain", "restoration", "ours"];

export function Label({ of }: { of: Fidelity }) {
  return <span class={`bb-fidelity bb-${of}`}>{rulesWords().fidelities[of][0]}</span>;
}
