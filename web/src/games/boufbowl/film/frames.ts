import { between, centre, type Point } from "../pitch/hexes";
import type { Figure } from "../pitch/Pieces";
import type { Happening, Player, Turn } from "../types";

/** Times are in the turn's steps. Powers come before step 1, and are given a moment of their own. */
const POWERS_AT = -12;
const LEAD = 3;
/** A player who has waited does not creep to his next cell all the while. */
const LONGEST_STRIDE = 5;
const BOUNCE = 2;

export interface Frame {
  figures: Figure[];
  ball: Point;
  carrier: number | null;
  lift: number;
  /** The way that each runner has come. */
  trails: { player: Player; points: Point[] }[];
}

const isOfPowers = (event: Happening) =>
  event.type === "power" || (event.type === "status" && event.cause === "power");

export const timeOf = (event: Happening) => (isOfPowers(event) ? POWERS_AT : event.step);

export const startOf = (turn: Turn) => (turn.events.some(isOfPowers) ? POWERS_AT : 0) - LEAD;

export const endOf = (turn: Turn) => turn.steps + BOUNCE;

/** The cells that he has entered by then, and the point that he has reached towards the next. */
function wayOf(turn: Turn, player: Player, time: number): Point[] {
  const points = [centre(player.cell ?? [0, 0])];
  let since = 0;
  for (const [step, ...cell] of turn.tracks.find((t) => t.player === player.id)?.strides ?? []) {
    const left = Math.max(since, step - LONGEST_STRIDE);
    if (time <= left) break;
    const share = Math.min((time - left) / (step - left), 1);
    if (share < 1) return [...points, between(points.at(-1) as Point, centre(cell), share)];
    points.push(centre(cell));
    since = step;
  }
  return points;
}

function figureOf(turn: Turn, player: Player, past: Happening[], time: number): Figure {
  const point = wayOf(turn, player, time).at(-1) as Point;
  const status = past.findLast((event) => event.type === "status" && event.player === player.id);
  if (status?.type !== "status") return { player, point };
  const { hp, stun, down, shield, temporary_hp } = status;
  return { player: { ...player, hp, stun, down }, point, guard: shield + temporary_hp };
}

function ballAt(
  turn: Turn,
  past: Happening[],
  time: number,
): Pick<Frame, "ball" | "carrier" | "lift"> {
  const index = past.findLastIndex(({ type }) => type === "ball" || type === "flight");
  const event = past[index];
  if (event?.type === "flight") {
    const share = Math.min((time - event.step) / (event.arrives - event.step), 1);
    const ball = between(centre(event.origin), centre(event.landing), share);
    return { ball, carrier: null, lift: 4 * share * (1 - share) };
  }
  const moved = event?.type === "ball" ? event : undefined;
  const carrier = moved ? moved.carrier : turn.before.carrier;
  const holder = turn.before.players.find(({ id }) => id === carrier);
  const ball = holder
    ? (wayOf(turn, holder, time).at(-1) as Point)
    : centre(moved?.cell ?? turn.before.ball);
  if (!moved || time >= moved.step + BOUNCE) return { ball, carrier, lift: 0 };
  const from = ballAt(turn, past.slice(0, index), moved.step).ball;
  return { ball: between(from, ball, (time - moved.step) / BOUNCE), carrier, lift: 0 };
}

/** The pitch at any moment of a turn, between its steps too. */
export function frameAt(turn: Turn, time: number): Frame {
  const past = turn.events.filter((event) => timeOf(event) <= time);
  const { players } = turn.before;
  return {
    figures: players.map((player) => figureOf(turn, player, past, time)),
    trails: players.map((player) => ({ player, points: wayOf(turn, player, time) })),
    ...ballAt(turn, past, time),
  };
}
