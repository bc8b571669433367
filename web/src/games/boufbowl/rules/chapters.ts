import type { CalculatorName } from "./calculators";
import type { RulesWords } from "./words";

type RuleName = keyof ReturnType<RulesWords["rules"]>;

export type Part =
  /** A rule with no number takes the label of its `section` in the ruleset. */
  | { rule: RuleName; section?: "pitch" | "time" | "speed" | "fight" | "defaults" | "classes" }
  | { calculator: CalculatorName }
  | "damage"
  | "classes"
  | "stadiums";

const numbered = (...names: RuleName[]): Part[] => names.map((rule) => ({ rule }));

export const CHAPTERS = {
  match: [
    ...numbered("C01", "C02"),
    { rule: "pitch", section: "pitch" },
    { rule: "turn", section: "time" },
    ...numbered("C19", "C05"),
    "stadiums",
  ],
  moving: [
    { rule: "running", section: "speed" },
    { rule: "C06" },
    { calculator: "fall" },
    ...numbered("C07", "C17"),
    { calculator: "stun" },
  ],
  fights: [
    { rule: "contact", section: "fight" },
    ...numbered("C08", "C09"),
    "damage",
    { calculator: "fight" },
  ],
  ball: [
    ...numbered("C10", "C11"),
    { calculator: "pickup" },
    ...numbered("C12", "C13", "C14", "C15"),
    { calculator: "throw" },
    { rule: "C16" },
    { calculator: "catch" },
  ],
  powers: [...numbered("C03", "C04", "C18"), { rule: "health", section: "classes" }, "classes"],
  absence: [{ rule: "silence", section: "defaults" }, ...numbered("C22", "C20", "C21")],
} satisfies Record<string, Part[]>;
