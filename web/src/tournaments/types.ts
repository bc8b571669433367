import type { Schemas } from "../api/types";

export type Contender = Schemas["Contender"];
export type Cup = Schemas["Cup"];
export type Meeting = Schemas["Meeting"];
export type Tie = Schemas["Tie"];
export type Format = Schemas["Format"];
export type Team = Schemas["Team"];
export type Window = Schemas["Window"];
export type Tournament = Omit<Schemas["Tournament"], "format"> & { format: Format };
export type View = Omit<Schemas["TournamentView"], "tournament"> & { tournament: Tournament };
