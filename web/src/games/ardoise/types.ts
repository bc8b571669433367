import type { Schemas, Whole } from "../../api/types";

export type View = Schemas["ardoise.View"];
export type Ruleset = Schemas["ardoise.Ruleset"];
export type Desk = Schemas["ardoise.Desk"];
export type Room = Schemas["ardoise.Room"];
export type Entrant = Schemas["ardoise.Entrant"];
export type Piece = Schemas["ardoise.Piece"];
export type Mark = Schemas["ardoise.Mark"];
export type Opponent = Schemas["ardoise.Opponent"];
export type Fight = Schemas["ardoise.Fight"];
export type Fought = Schemas["ardoise.Fought"];
export type Report = Schemas["ardoise.Report"];
export type Strike = Schemas["ardoise.Strike"];
export type Hit = Schemas["ardoise.Hit"];
export type Effect = Schemas["ardoise.Effect"];
export type Run = Schemas["Run"];
export type Duel = Whole<Schemas["Duel"]>;
export type Career = Schemas["Career"];

export type UnitName = Piece["unit"];
export type Slate = (Piece | null)[];
export type Mode = View["mode"];
export type Ending = NonNullable<View["ending"]>;
export type SumKind = Mark["kind"];

type Unpinned<T> = T extends unknown ? Omit<T, "turn"> : never;
/** Without its `turn`, which is added as it is sent. */
export type Command = Unpinned<Schemas["ardoise.Command"]>;
