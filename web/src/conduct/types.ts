import type { Schemas } from "../api/types";

export type Sanction = Schemas["Sanction"];
export type SanctionKind = "mute" | "jail" | "ban";
export type ReportKind = "line" | "letter" | "divorce" | "player" | "deal";

export const MAX_REASON = 500;
export const MAX_APPEAL = 2000;
