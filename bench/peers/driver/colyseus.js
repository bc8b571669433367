// Colyseus, through its own client, which alone can read its binary patches.

import { Client, ErrorCode } from "colyseus.js";
import { SEAT_NUMBERS, Table } from "./table.js";

function cards(text) {
  return text ? text.split(" ") : [];
}

export class ColyseusTable extends Table {
  #client;
  #rooms = [];

  constructor(url) {
    super();
    this.#client = new Client(url);
  }

  // A socket belongs to one room, so each deal opens its own.
  async connect() {}

  async seat() {
    for (const seat of SEAT_NUMBERS) {
      const room = await (seat === 0
        ? this.#client.create("filya")
        : this.#client.joinById(this.#rooms[0].roomId));
      room.onStateChange(({ move, turn, trump, trick, seats }) => {
        this.see(seat, { move, turn, trump, trick: cards(trick), hand: cards(seats[seat].hand) });
      });
      room.onMessage("refused", (card) => this.fail(new Error(`${card} was refused`)));
      this.#rooms[seat] = room;
    }
  }

  send(seat, card) {
    this.#rooms[seat].send("play", card);
  }

  async settle() {
    await Promise.all(this.#rooms.map((room) => room.leave()));
  }

  async recall() {
    try {
      const room = await this.#client.reconnect(this.#rooms[0].reconnectionToken);
      return (await new Promise((resolve) => room.onStateChange.once(resolve))).move;
    } catch (error) {
      if (error.code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID) return null;
      throw error;
    }
  }
}
