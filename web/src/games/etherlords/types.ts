import type { Schemas } from "../../api/types";

/** The server leaves out a territory's keys that are zero, empty or unknown. */
export type Territory = Pick<Schemas["etherlords.Territory"], "number" | "x" | "y" | "sight"> &
  Partial<Schemas["etherlords.Territory"]>;
export type Order = Pick<Schemas["etherlords.Order"], "hero" | "verb"> &
  Partial<Schemas["etherlords.Order"]>;

export type View = Schemas["etherlords.View"];
export type Command = Schemas["etherlords.Command"];
export type Settings = Schemas["etherlords.Settings"];
export type Resources = Schemas["etherlords.Resources"];
export type Person = Schemas["etherlords.Person"];
export type Champion = Schemas["etherlords.Champion"];
export type Enemy = Schemas["etherlords.Enemy"];
export type Plan = Schemas["etherlords.Plan"];
export type Duel = Schemas["etherlords.Duel"];
export type OpenDuel = Schemas["etherlords.OpenDuel"];
export type Fighter = Schemas["etherlords.Fighter"];
export type Happening = Schemas["etherlords.Record"];
export type Report = Schemas["etherlords.Report"];
export type Journey = Schemas["etherlords.Journey"];

export type Nation = NonNullable<View["nation"]>;
export type HeroName = Champion["name"];
export type Stage = View["stage"];
export type Winner = NonNullable<Duel["winner"]>;
export type Resource = keyof Resources;
