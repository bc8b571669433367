import type { Schemas } from "../../api/types";

export type View = Schemas["boufbowl.View"];
export type Ruleset = Schemas["boufbowl.Ruleset"];
export type Power = Schemas["boufbowl.Power"];
export type Command = Schemas["boufbowl.Command"];
export type Team = Schemas["boufbowl.TeamView"];
export type Player = Schemas["boufbowl.Player"];
export type Scene = Schemas["boufbowl.Scene"];
export type Spot = Schemas["boufbowl.Spot"];
export type StartZone = Schemas["boufbowl.StartZone"];
export type Outlook = Schemas["boufbowl.Outlook"];
export type Reach = Schemas["boufbowl.Reach"];
export type Turn = Schemas["boufbowl.Turn"];
export type Played = Schemas["boufbowl.TurnPlayed"];
export type Order = Schemas["boufbowl.Order"];
export type Elements = Schemas["boufbowl.Elements"];

export type Happening = Turn["events"][number];
export type Cell = View["ball"];
export type Mode = View["mode"];
export type StadiumName = View["stadium"];
export type Ending = NonNullable<View["ending"]>;
export type ClassName = Player["class_name"];
export type Role = Player["role"];
export type Mask = NonNullable<Player["mask"]>;
export type Element = keyof Elements;
