// Filya on Colyseus: a room for each deal, and a state view that shows a hand to its seat alone.

import { randomInt } from "node:crypto";
import { Room, Server } from "@colyseus/core";
import { StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { DECK, newDeal, play, SEATS } from "../filya.js";

// Cards are joined into one string, which is cheaper to patch than a list.
const Seat = schema({ hand: { type: "string", view: true }, cards: "uint8", tricks: "uint8" });
const State = schema({
  seats: [Seat],
  trump: "string",
  turn: "uint8",
  move: "uint8",
  trick: "string",
  lastTrick: "string",
});

function shuffled() {
  const left = [...DECK];
  return DECK.map(() => left.splice(randomInt(left.length), 1)[0]);
}

class FilyaRoom extends Room {
  maxClients = SEATS;

  onCreate() {
    this.deal = newDeal(shuffled());
    this.state = new State();
    this.state.seats.push(...this.deal.hands.map(() => new Seat()));
    this.show();
    // A patch goes out with each move, where the default would wait for a 50 ms tick.
    this.patchRate = null;
    this.onMessage("play", (client, card) => {
      if (!play(this.deal, client.userData.seat, card)) return client.send("refused", card);
      this.show();
      this.broadcastPatch();
    });
  }

  onJoin(client) {
    client.userData = { seat: this.clients.length - 1 };
    client.view = new StateView();
    client.view.add(this.state.seats[client.userData.seat]);
  }

  show() {
    const { hands, tricks, trump, turn, move, trick, lastTrick } = this.deal;
    const cards = { trick: trick.join(" "), lastTrick: lastTrick.join(" ") };
    this.state.assign({ trump, turn, move, ...cards });
    hands.forEach((hand, seat) => {
      const shown = { hand: hand.join(" "), cards: hand.length, tricks: tricks[seat] };
      this.state.seats[seat].assign(shown);
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("filya", FilyaRoom);
await server.listen(Number(process.env.PORT), "127.0.0.1");
console.log("listening");
