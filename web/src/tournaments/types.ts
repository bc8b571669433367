import type { Schemas } from "../api/types";

export type Format = Schemas["Format"];
export type Team = Schemas["Team"];
export type Window = Schemas["Window"];
export type Tournament = Omit<Schemas["Tournament"], "format"> & { format: Format };
export type View = Omit<Schemas["TournamentView"], "tournament"> & { tournament: Tournament };
