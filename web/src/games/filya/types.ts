import type { Schemas } from "../../api/types";

export type View = Schemas["filya.View"];
export type Command = Schemas["filya.Command"];
export type DealRecord = Schemas["filya.Record"];
export type Ruleset = Schemas["filya.Ruleset"];

export type Player = View["players"][number];
export type DealResult = NonNullable<View["result"]>;
export type SeatResult = DealResult["seats"][number];
export type Causes = Ruleset["causes"];
