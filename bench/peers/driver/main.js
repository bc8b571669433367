// The load driver. It reads one JSON order a line, and answers each with one line.

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { MOVES_IN_A_DEAL, SEATS } from "../filya.js";
import { call, retried, signIn } from "./kermesse.js";

// The last card sets off the settlement, which is not card play.
const MEASURED_MOVES = MOVES_IN_A_DEAL - 1;
const PROMPT_MS = 1000;
const ADAPTERS = {
  kermesse: async () => (await import("./kermesse.js")).KermesseTable,
  boardgame: async () => (await import("./boardgame.js")).BoardgameTable,
  colyseus: async () => (await import("./colyseus.js")).ColyseusTable,
};

const [adapter, url] = process.argv.slice(2);
const Adapter = await ADAPTERS[adapter]();
const tables = [];
const totals = { moves: 0, prompt_moves: 0, deals: 0 };
const failures = [];

// Seeded, so that every system meets the same schedule.
let randomState = 1;
function random() {
  randomState = (randomState * 48271) % 2147483647;
  return randomState / 2147483647;
}

async function inLanes(items, work, lanes = 50) {
  const queue = items.values();
  const lane = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}

async function playOnSchedule(table, firstDue, gapMs, latencies) {
  for (let move = 0; move < MEASURED_MOVES; move++) {
    const due = firstDue + move * gapMs;
    // A timer is up to a millisecond late, which would be counted against every system.
    const early = Math.floor(due - performance.now()) - 1;
    if (early > 0) await sleep(early);
    const from = Math.min(due, performance.now());
    latencies.push((await table.move()) - from);
  }
}

async function playDeals(table, pauseMs) {
  for (;;) {
    await table.deal();
    while (table.told < MOVES_IN_A_DEAL) {
      if (pauseMs) await sleep(pauseMs * (0.5 + random()));
      const sent = performance.now();
      await table.move();
      totals.moves += 1;
      if (performance.now() - sent <= PROMPT_MS) totals.prompt_moves += 1;
    }
    await table.settle();
    totals.deals += 1;
  }
}

const orders = {
  async fund({ token, accounts, amount }) {
    await inLanes(accounts, (account_id) => {
      const grant = { account_id, currency: "silver", amount, reference: account_id };
      return call(`${url}/v1/staff/books/grants`, token, grant);
    });
  },

  async connect({ count, tokens = [] }) {
    const added = Array.from(
      { length: count },
      (_, at) => new Adapter(url, tokens.slice(SEATS * at, SEATS * (at + 1))),
    );
    await inLanes(added, (table) => table.connect());
    tables.push(...added);
  },

  async idle({ tokens }) {
    const onClose = (error) => failures.push(error.message);
    await inLanes(tokens, (token) => signIn(url, token, () => {}, onClose));
  },

  async deal({ first = 0, to }) {
    await inLanes(tables.slice(first, to), (table) => table.deal());
  },

  async play({ to, rate }) {
    const playing = tables.slice(0, to);
    const latencies = [];
    const started = performance.now();
    await Promise.all(
      playing.map(async (table) => {
        if (rate) {
          const gapMs = (1000 * playing.length) / rate;
          await playOnSchedule(table, started + random() * gapMs, gapMs, latencies);
        } else {
          while (table.told < MEASURED_MOVES) await table.move();
        }
      }),
    );
    const seconds = (performance.now() - started) / 1000;
    return { moves: playing.length * MEASURED_MOVES, seconds, latencies };
  },

  async finish({ to }) {
    await inLanes(tables.slice(0, to), async (table) => {
      await table.move();
      await table.settle();
    });
  },

  // Answers in mid-deal, and plays on until the server dies.
  playOn() {
    return new Promise((resolve, reject) => {
      let left = (tables.length * MOVES_IN_A_DEAL) / 3;
      const playTable = async (table) => {
        while (table.told < MEASURED_MOVES) {
          await table.move();
          if (--left <= 0) resolve();
        }
      };
      for (const table of tables) playTable(table).catch(reject);
    });
  },

  // For each table: the moves that a seat was told of, and those that the server still has.
  async recall() {
    const kept = await Promise.all(tables.map((table) => table.recall()));
    return { told: tables.map((table) => table.told), kept };
  },

  // These tables play deal after deal from now on, arriving over `spread_ms`.
  startDeals({ first = 0, to, pause_ms, spread_ms }) {
    for (const table of tables.slice(first, to)) {
      sleep(random() * spread_ms)
        .then(() => playDeals(table, pause_ms))
        .catch((error) => failures.push(error.message));
    }
  },

  totals() {
    if (failures.length > 0) throw new Error(`${failures.length} failures, first: ${failures[0]}`);
    const { user, system } = process.cpuUsage();
    const clocks = { seconds: performance.now() / 1000, driver_seconds: (user + system) / 1e6 };
    return { ...totals, ...clocks, busy: retried.BUSY ?? 0, unavailable: retried.UNAVAILABLE ?? 0 };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { order, ...given } = JSON.parse(line);
  try {
    console.log(JSON.stringify((await orders[order](given)) ?? {}));
  } catch (error) {
    console.log(JSON.stringify({ error: error.stack ?? String(error) }));
  }
}
process.exit();
