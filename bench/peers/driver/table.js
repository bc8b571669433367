// Four seats' views of one deal. An adapter adds `connect`, `seat`, `send` and `recall`.

import { legalCards, SEATS } from "../filya.js";

export const SEAT_NUMBERS = [...Array(SEATS).keys()];

export class Table {
  // By seat: at least `move`, `turn`, `trump`, `hand` and `trick`.
  views = [];
  #seenAt = [];
  #waiting = null;
  #failure = null;

  // The most moves that any seat has been told of.
  get told() {
    return Math.max(...this.views.map((view) => view.move));
  }

  see(seat, view) {
    if (view.move <= this.views[seat]?.move) return;
    this.views[seat] = view;
    this.#seenAt[seat] = performance.now();
    if (this.#waiting && this.#reached(this.#waiting.move)) this.#waiting.resolve();
  }

  fail(error) {
    this.#failure ??= error;
    this.#waiting?.reject(error);
  }

  #reached(move) {
    return SEAT_NUMBERS.every((seat) => this.views[seat]?.move >= move);
  }

  #until(move) {
    return new Promise((resolve, reject) => {
      if (this.#failure) reject(this.#failure);
      else if (this.#reached(move)) resolve();
      else this.#waiting = { move, resolve, reject };
    });
  }

  async deal() {
    this.views = [];
    await this.seat();
    await this.#until(0);
  }

  // Waits for all four seats. Returns when the last of the other three saw the card.
  async move() {
    const { turn, move } = this.views[0];
    const { hand, trick, trump } = this.views[turn];
    const legal = legalCards(hand, trick, trump);
    this.send(turn, legal[move % legal.length], move);
    await this.#until(move + 1);
    return Math.max(...this.#seenAt.filter((_, seat) => seat !== turn));
  }

  async settle() {}
}
