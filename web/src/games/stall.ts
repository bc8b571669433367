import type { ComponentChildren } from "preact";
import type { Letter, Result, Summary } from "../api/types";
import type { Phrase } from "../i18n/language";
import type { Route } from "../shell/routes";

type Lazy<T> = () => Promise<{ default: T }>;

/** All that the fair knows of a game before it is opened. Every page loads it, so keep it light. */
export interface Stall {
  /** The server's name for it. Its own front page is `/GAME`, and its rules are `/GAME/rules`. */
  game: string;
  name: Phrase;
  pitch: Phrase;
  facts: Phrase;
  enter: Phrase;
  /** The address of a picture of 320 by 200. */
  poster: string;
  /** The colour of its awning. */
  paint: string;
  routes: Route[];
  /** Other ways in, on the fair's front page. */
  doors?: Door[];
  /** For a game whose matches are not at `/GAME/matches/ID`, with `replay` under that. */
  addresses?: Record<"match" | "replay", (matchId: string) => string>;
  invitation?: { text: Phrase; load(): Promise<{ invite(accountId: string): Promise<void> }> };
  chronicler?: Lazy<Chronicler>;
  scribe?: Lazy<Scribe>;
}

export type Door = { text: Phrase; only?: "visitor" | "player" } & (
  | { href: string }
  | { act(): Promise<void> }
);

/** How a game words its line in the history. `own` is missing in play, and for a host. */
export type Chronicler = (
  match: Summary,
  own: Result | undefined,
) => {
  title: string;
  /** A score or a place. */
  outcome?: string;
  /** For a game that names its bots. */
  seatName?(seat: Summary["seats"][number]): string;
  silver?: number;
};

/** How a game words the letters that it sends. */
export interface Scribe {
  sender(letter: Letter): string;
  subject(letter: Letter): string;
  Seal(): ComponentChildren;
  Body(props: { letter: Letter }): ComponentChildren;
}
