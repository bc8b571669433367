import type { components } from "./schema";

export type Schemas = components["schemas"];

/** The contract lets any nested object be null, even in answers that always hold all of theirs. */
export type Whole<T> = { [K in keyof T]: NonNullable<T[K]> };

export const whole = <T>(answer: T) => answer as Whole<T>;

export type Mode = Schemas["Mode"];
export type Match = Schemas["Match"];
export type Summary = Schemas["Summary"];
export type Replay = Whole<Schemas["Replay"]>;
export type Me = Schemas["Me"];
export type Wallet = Whole<Schemas["Wallet"]>;
export type StatementLine = Schemas["StatementLine"];
export type Ticket = Schemas["Ticket"];
export type Table = Schemas["Table"];
export type Currency = keyof Schemas["Balances"];
export type Result = Schemas["Result"];
export type Letter = Schemas["Letter"];
export type AgendaItem = Schemas["AgendaItem"];
