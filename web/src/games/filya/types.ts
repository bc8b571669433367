import type { Schemas } from "../../api/types";

export type View = Schemas["filya.View"];
export type Command = Schemas["filya.Command"];
export type DealRecord = Schemas["filya.Record"];
export type Ruleset = Schemas["filya.Ruleset"];

export type Player = View["players"][number];
export type DealResult = NonNullable<View["result"]>;
export type SeatResult = DealResult["seats"][number];
export type Causes = Ruleset["causes"];
export type CallOuts = NonNullable<View["call_outs"]>;
export type Breach = NonNullable<DealResult["breach"]>;
/** What a player brought to the table: his badge, deck and clothes. */
export type Look = Schemas["Summary"]["seats"][number];
