// Filya on boardgame.io: in memory, or on PostgreSQL if DATABASE_URL is set.

import { createRequire } from "node:module";
import { DECK, MOVES_IN_A_DEAL, newDeal, play, SEATS } from "../filya.js";

// Its entry points are folders, which `import` cannot open.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const filya = {
  name: "filya",
  minPlayers: SEATS,
  maxPlayers: SEATS,
  disableUndo: true,
  setup: ({ random }) => newDeal(random.Shuffle(DECK)),
  moves: {
    play: {
      client: false,
      move: ({ G, playerID }, card) => (play(G, Number(playerID), card) ? undefined : INVALID_MOVE),
    },
  },
  turn: { maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
  endIf: ({ G }) => (G.move === MOVES_IN_A_DEAL ? { tricks: G.tricks } : undefined),
  playerView: ({ G: { hands, ...open }, playerID }) => ({
    ...open,
    hand: hands[playerID] ?? [],
    cards: hands.map((hand) => hand.length),
  }),
};

function store(url) {
  const { PostgresStore } = require("bgio-postgres");
  return new PostgresStore(url, { logging: false, pool: { min: 16, max: 16 } });
}

const { DATABASE_URL, PORT } = process.env;
const server = Server({
  games: [filya],
  origins: [Origins.LOCALHOST],
  db: DATABASE_URL ? store(DATABASE_URL) : undefined,
});
await server.run({ port: { host: "127.0.0.1", port: Number(PORT) } });
console.log("listening");
