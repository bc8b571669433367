import { expect, test } from "vitest";
import { between, centre } from "../pitch/hexes";
import type { Turn } from "../types";
import { endOf, frameAt, startOf } from "./frames";

const status = { type: "status", shield: 0, temporary_hp: 0, stun: 0, down: false };

/** Player 0 runs two cells and passes to player 1, who is then tackled. */
const TURN = {
  before: {
    players: [
      { id: 0, cell: [0, 0], hp: 16, down: false },
      { id: 1, cell: [8, 0], hp: 16, down: false },
    ],
    ball: [0, 0],
    carrier: 0,
  },
  steps: 40,
  tracks: [
    {
      player: 0,
      strides: [
        [4, 0, 1],
        [20, 0, 2],
      ],
    },
  ],
  events: [
    { ...status, step: 0, player: 1, cause: "power", hp: 16, shield: 2 },
    { type: "flight", step: 20, origin: [0, 2], landing: [8, 0], arrives: 30 },
    { type: "ball", step: 30, cell: [8, 0], carrier: 1 },
    { ...status, step: 40, player: 1, cause: "fight", hp: 15, down: true },
    { type: "ball", step: 40, cell: [9, 0], carrier: null },
  ],
} as unknown as Turn;

const runner = (time: number) => frameAt(TURN, time).figures[0]?.point;

test("a runner enters each cell at its step, and stands still while he waits", () => {
  expect(runner(2)).toEqual(between(centre([0, 0]), centre([0, 1]), 0.5));
  expect([4, 12].map(runner)).toEqual([centre([0, 1]), centre([0, 1])]);
  expect(runner(20)).toEqual(centre([0, 2]));
});

test("the ball goes with its carrier, flies evenly, and lies where it is dropped", () => {
  expect(frameAt(TURN, 2)).toMatchObject({ ball: runner(2), carrier: 0 });
  expect(frameAt(TURN, 25)).toMatchObject({
    ball: between(centre([0, 2]), centre([8, 0]), 0.5),
    carrier: null,
    lift: 1,
  });
  expect(frameAt(TURN, 35)).toMatchObject({ ball: centre([8, 0]), carrier: 1, lift: 0 });
  expect(frameAt(TURN, endOf(TURN))).toMatchObject({ ball: centre([9, 0]), carrier: null });
});

test("a power shows before anyone moves, and a wound not before its step", () => {
  const receiver = (time: number) => frameAt(TURN, time).figures[1];
  expect(receiver(startOf(TURN))?.guard).toBeUndefined();
  expect(receiver(-1)?.guard).toBe(2);
  expect(receiver(39.9)?.player).toMatchObject({ hp: 16, down: false });
  expect(receiver(40)).toMatchObject({ player: { hp: 15, down: true }, guard: 0 });
});
