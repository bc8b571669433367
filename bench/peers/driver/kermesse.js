// Kermesse, by its documented routes and frames.

import { setTimeout as sleep } from "node:timers/promises";
import { SEAT_NUMBERS, Table } from "./table.js";
import { openSocket, request } from "./wire.js";

const POLL_MS = 2000;

// What was asked again, by reason.
export const retried = {};

function countRetry(reason) {
  retried[reason] = (retried[reason] ?? 0) + 1;
}

export async function call(url, token, body) {
  for (;;) {
    const answer = await request(url, { token, body }).catch((error) => {
      if (error.code !== "ECONNRESET") throw error;
      return { status: 503, retryAfter: 0.1, body: { reason: error.code } };
    });
    if (answer.status < 300) return answer.body;
    if (!["BUSY", "UNAVAILABLE", "ECONNRESET"].includes(answer.body.reason)) {
      throw new Error(`${url}: ${JSON.stringify(answer.body)}`);
    }
    countRetry(answer.body.reason);
    await sleep(1000 * answer.retryAfter * (1 + Math.random() / 2));
  }
}

export function signIn(url, token, onFrame, onClose) {
  return new Promise((resolve, reject) => {
    const onText = (text, socket) => {
      const frame = JSON.parse(text);
      if (frame.type === "welcome") resolve(socket);
      else onFrame(frame);
    };
    const closed = (error) => {
      reject(error);
      onClose(error);
    };
    openSocket(`${url}/v1/stream`, onText, closed).then(
      (socket) => socket.send(JSON.stringify({ type: "hello", token })),
      reject,
    );
  });
}

class Player {
  #table;
  #seat;
  #socket;
  #lastFrame = { ref: 0 };
  #hinted = false;
  #wake = () => {};

  constructor(table, seat, token) {
    this.#table = table;
    this.#seat = seat;
    this.token = token;
  }

  async connect() {
    const onClose = (error) => this.#table.fail(error);
    this.#socket = await signIn(this.#table.url, this.token, (frame) => this.#on(frame), onClose);
  }

  #on(frame) {
    if (frame.match) {
      if (frame.match.match_id === this.matchId) this.#table.see(this.#seat, frame.match.view);
    } else if (frame.type === "news" && this.#concernsTicket(frame.topic)) {
      this.#hinted = true;
      this.#wake();
    } else if (frame.type === "heartbeat") {
      this.#catchUp(frame.seqs[this.matchId]);
    } else if (frame.type === "problem") {
      this.#onProblem(frame);
    }
  }

  // The end of a match comes as news of its table.
  #concernsTicket(topic) {
    return topic === "ticket" || (topic === "table" && this.ticket?.state === "seated");
  }

  // A deal starts at `seq` 1, so a seat that has seen everything is one behind.
  #catchUp(seq) {
    if (seq > this.#table.views[this.#seat]?.move + 1) this.#watch();
  }

  #onProblem({ ref, problem }) {
    if (!["BUSY", "UNAVAILABLE"].includes(problem.reason)) {
      this.#table.fail(new Error(JSON.stringify(problem)));
    } else if (ref === this.#lastFrame.ref) {
      countRetry(problem.reason);
      const text = JSON.stringify(this.#lastFrame);
      setTimeout(() => this.#socket.send(text), 1000 * (problem.params.retry_after ?? 1));
    }
  }

  #watch() {
    this.#socket.send(JSON.stringify({ type: "watch", ref: 0, match_id: this.matchId }));
  }

  send(frame) {
    this.#lastFrame = { ...frame, ref: this.#lastFrame.ref + 1, match_id: this.matchId };
    this.#socket.send(JSON.stringify(this.#lastFrame));
  }

  call(path, body) {
    return call(this.#table.url + path, this.token, body);
  }

  async ask(path, body) {
    this.#hinted = false;
    this.ticket = await this.call(path, body);
  }

  async untilTicket(state) {
    while (this.ticket.state !== state) {
      if (["refused", "lapsed", "cancelled"].includes(this.ticket.state)) {
        throw new Error(`ticket ${this.ticket.state} ${this.ticket.refusal}`);
      }
      if (!this.#hinted) await this.#nextHint();
      await this.ask(`/v1/tickets/${this.ticket.ticket_id}`);
    }
  }

  #nextHint() {
    return new Promise((resolve) => {
      const poll = setTimeout(resolve, POLL_MS);
      this.#wake = () => {
        clearTimeout(poll);
        resolve();
      };
    });
  }

  async sit() {
    await this.untilTicket("seated");
    this.matchId = this.ticket.match_id;
    this.send({ type: "watch" });
  }

  leave() {
    this.send({ type: "unwatch" });
    this.matchId = null;
  }
}

export class KermesseTable extends Table {
  constructor(url, tokens) {
    super();
    this.url = url;
    this.players = SEAT_NUMBERS.map((seat) => new Player(this, seat, tokens[seat]));
  }

  async connect() {
    await Promise.all(this.players.map((player) => player.connect()));
  }

  async seat() {
    const [opener] = this.players;
    const isNew = !opener.ticket;
    if (isNew) await opener.ask("/v1/filya/tables", { mode: "four" });
    const { table_id } = opener.ticket;
    await Promise.all(
      this.players.map(async (player, seat) => {
        if (seat > 0 || !isNew) await player.ask("/v1/filya/tickets", { table_id, seat });
        await player.sit();
      }),
    );
  }

  send(seat, card, move) {
    const command = { type: "play", card, move };
    this.players[seat].send({ type: "command", id: `move-${move}`, command });
  }

  async settle() {
    for (const player of this.players) player.leave();
    await this.players[0].untilTicket("played");
  }

  async recall() {
    const [player] = this.players;
    return (await player.call(`/v1/matches/${player.matchId}`)).view.move;
  }
}
