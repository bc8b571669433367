import { amounts } from "../names";
import type { Resources, Settings } from "../types";

const written = (resources: Resources) => amounts(resources).replaceAll(" ", "\u00a0") || "0";

/** The ruleset as the rules' sentences need it. */
export const figuresOf = (rules: Settings) => ({
  ...rules,
  home: written(rules.home),
  level_2: written(rules.level_2),
  level_3: written(rules.level_3),
  /** What T10 P500 S20 scores. */
  example: 500 * rules.points.primary + 20 * rules.points.secondary,
});

export type Figures = ReturnType<typeof figuresOf>;
