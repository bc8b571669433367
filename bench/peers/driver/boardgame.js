// boardgame.io, by its lobby's routes and Socket.IO's frames on a bare WebSocket.

import { SEATS } from "../filya.js";
import { SEAT_NUMBERS, Table } from "./table.js";
import { openSocket, request } from "./wire.js";

const CONNECT = "40/filya,";
const EVENT = "42/filya,";
const [OPEN, PING, PONG] = "023";

function connect(url, onEvent, onClose) {
  return new Promise((resolve, reject) => {
    const onText = (text, socket) => {
      if (text.startsWith(EVENT)) onEvent(...JSON.parse(text.slice(EVENT.length)));
      else if (text.startsWith(CONNECT)) resolve(socket);
      else if (text.startsWith(OPEN)) socket.send(CONNECT);
      else if (text === PING) socket.send(PONG);
    };
    openSocket(`${url}/socket.io/?EIO=4&transport=websocket`, onText, onClose).catch(reject);
  });
}

function emit(socket, ...event) {
  socket.send(EVENT + JSON.stringify(event));
}

export class BoardgameTable extends Table {
  #url;
  #sockets;
  #matchId;
  #credentials = [];
  #stateIds = [];

  constructor(url) {
    super();
    this.#url = url;
  }

  async connect() {
    const onClose = (error) => this.fail(error);
    this.#sockets = await Promise.all(
      SEAT_NUMBERS.map((seat) => connect(this.#url, (...event) => this.#on(seat, event), onClose)),
    );
  }

  #on(seat, [name, matchId, payload]) {
    if (matchId !== this.#matchId || !["sync", "update"].includes(name)) return;
    const state = name === "sync" ? payload.state : payload;
    this.#stateIds[seat] = state._stateID;
    this.see(seat, state.G);
  }

  async #lobby(path, body) {
    const answer = await request(`${this.#url}/games/filya/${path}`, { body });
    if (answer.status !== 200) throw new Error(`${path}: ${answer.body}`);
    return answer.body;
  }

  async seat() {
    this.#matchId = (await this.#lobby("create", { numPlayers: SEATS })).matchID;
    for (const seat of SEAT_NUMBERS) {
      const player = { playerID: `${seat}`, playerName: `Player ${seat}` };
      const joined = await this.#lobby(`${this.#matchId}/join`, player);
      this.#credentials[seat] = joined.playerCredentials;
    }
    for (const seat of SEAT_NUMBERS) this.#sync(this.#sockets[seat], seat);
  }

  #sync(socket, seat) {
    emit(socket, "sync", this.#matchId, `${seat}`, this.#credentials[seat], SEATS);
  }

  send(seat, card) {
    const playerID = `${seat}`;
    const payload = { type: "play", args: [card], playerID, credentials: this.#credentials[seat] };
    const action = { type: "MAKE_MOVE", payload };
    emit(this.#sockets[seat], "update", action, this.#stateIds[seat], this.#matchId, playerID);
  }

  async recall() {
    // Asked first, because a sync would make a new match under a forgotten id.
    const { status } = await request(`${this.#url}/games/filya/${this.#matchId}`);
    if (status === 404) return null;
    return new Promise((resolve, reject) => {
      const onEvent = (name, _, payload) => name === "sync" && resolve(payload.state.G.move);
      connect(this.#url, onEvent, reject).then((socket) => this.#sync(socket, 0), reject);
    });
  }
}
