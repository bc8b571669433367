import { expect, test } from "vitest";
import type { Player, Spot, StartZone } from "../types";
import { objection, placed } from "./lineup";

const ZONES: StartZone[] = [
  {
    name: "arc",
    cells: [
      [-3, 0],
      [-4, 0],
    ],
  },
  {
    name: "back",
    cells: [
      [-11, 0],
      [-12, 0],
    ],
  },
];
const SPOTS: Spot[] = [
  { player: 0, cell: [-3, 0] },
  { player: 1, cell: [-11, 0] },
];
const after = (player: number, column: number) =>
  placed(SPOTS, player, [column, 0], ZONES).map((spot) => `${spot.player} at ${spot.cell[0]}`);

test("C02: each zone keeps one player through a move, a swap and a substitution", () => {
  expect(after(0, -4)).toEqual(["0 at -4", "1 at -11"]);
  expect(after(0, -12)).toEqual(["1 at -3", "0 at -12"]);
  expect(after(7, -12)).toEqual(["0 at -3", "7 at -12"]);
  expect(after(0, -7)).toEqual(["0 at -3", "1 at -11"]);
});

test("C01, C05: a substitute is held back by a full role, or by having no HP", () => {
  const runner = { name: "Vlan", role: "runner", hp: 9 } as Player;
  expect(objection(SPOTS, runner, [runner, runner], 2)).toBeUndefined();
  expect(objection(SPOTS, runner, [runner, runner], 1)?.reason).toBe("ROLE_LIMIT");
  expect(objection(SPOTS, { ...runner, hp: 0 }, [runner, runner], 2)?.reason).toBe("PLAYER_OUT");
});
