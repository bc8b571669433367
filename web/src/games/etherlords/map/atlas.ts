import type { HeroName, Nation, Territory } from "../types";
import { type Cell, indexOf, type Size } from "./hexes";

export interface Piece {
  hero: HeroName;
  territory: number;
  /** The turn in which he was seen there, if he may have left since. */
  seen?: number;
  /** Known to his own nation only. */
  level?: number;
  weak?: boolean;
}

export interface Arrow {
  hero: HeroName;
  from: number;
  to: number;
  fights?: boolean;
  unsent?: boolean;
}

/** What a touch of a territory would order, or that a duel is fought there. */
export interface Mark {
  territory: number;
  kind: "move" | "fight" | "duel";
  text?: string;
}

export interface Land extends Size {
  territories: Territory[];
}

export interface Scenery {
  pieces?: Piece[];
  arrows?: Arrow[];
  marks?: Mark[];
  /** The hero whose orders are being given. */
  chosen?: HeroName;
}

/** A map's territories, by cell and by number. */
export class Atlas implements Size {
  readonly width: number;
  readonly height: number;
  readonly territories: Territory[];
  private readonly cells: Map<number, Territory>;
  private readonly numbers: Map<number, Territory>;

  constructor({ width, height, territories }: Land) {
    this.width = width;
    this.height = height;
    this.territories = territories;
    this.cells = new Map(territories.map((each) => [indexOf(each, this), each]));
    this.numbers = new Map(territories.map((each) => [each.number, each]));
  }

  at = (cell: Cell) => this.cells.get(indexOf(cell, this));

  numbered = (number: number) => this.numbers.get(number);

  homeOf = (nation: Nation | null) =>
    this.territories.find(({ home, owner }) => home && owner === nation);
}
