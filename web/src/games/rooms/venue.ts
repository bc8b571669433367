import type { ComponentChildren, ComponentType } from "preact";
import type { Mode, Table } from "../../api/types";

export interface Chair {
  /** Empty when nobody sits there. */
  name: string;
  note?: ComponentChildren;
}

/** Each game has its own way to say them: cards are dealt, and teams come out. */
export interface RoomWords {
  waiting: {
    title: string;
    missing(players: number): string;
    starting: string;
    cancel: string;
    noSeat: string;
    lapsed: string;
    again: string;
  };
  gathering: {
    pickSeat: string;
    /** For a game with pairs. */
    partners?: string;
    elsewhere?(place: string): string;
    sitHere: string;
    states: Record<Table["seats"][number]["state"], string>;
    link: string;
    inPlay: string;
    watch: string;
    back: string;
  };
  next: {
    again: string;
    leave: string;
    ready(name: string): string;
    deciding(name: string): string;
    left: string;
    tournament: string;
  };
  home: string;
}

/** What a game brings to the rooms where its players wait for a match. */
export interface Venue {
  game: string;
  words(): RoomWords;
  modeName(mode: string): string;
  isTournament(mode: string): boolean;
  Chairs: ComponentType<{ chairs: Chair[]; pairs?: boolean; children?: ComponentChildren }>;
  /** Why a player got no seat. */
  Problem: ComponentType<{ error: unknown }>;
  /** For a game with stakes: the price, and the price with when it is taken. */
  Price?: ComponentType<{ mode: Mode }>;
  Terms?: ComponentType<{ mode: Mode }>;
}

export const homeOf = ({ game }: Venue) => `/${game}`;
