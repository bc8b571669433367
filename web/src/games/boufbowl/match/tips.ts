import { isIdle } from "../orders/plans";
import type { Member } from "../orders/useOrders";
import { distance, least } from "../pitch/hexes";
import type { Played, Ruleset, View } from "../types";

export type Topic =
  | "place"
  | "substitutes"
  | "fetch"
  | "hands"
  | "elements"
  | "support"
  | "risk"
  | "getUp"
  | "tackle"
  | "earth"
  | "run"
  | "score"
  | "pass"
  | "air"
  | "power"
  | "confirm";

export interface Tip {
  topic: Topic;
  /** The player that it is about. */
  name?: string;
}

/** A fall this likely is worth a word. */
const RISKY = 0.1;
/** In turns. A coach who keeps his charges is not told of them each time. */
const POWER_TIP_EVERY = 4;

/** The most useful thing to tell a beginner about the orders that he has given so far. */
export function tipFor(view: View, team: Member[], turns: Played[], rules: Ruleset): Tip {
  if (view.stage === "placement") return { topic: turns.length > 0 ? "substitutes" : "place" };
  const able = team.filter(({ player }) => player.hp > 0);
  const about = (topic: Topic, member?: Member) => member && { topic, name: member.player.name };
  const nearest = least(able, ({ plan }) => distance(plan.from, view.ball));
  const carrier = able.find(({ player }) => player.id === view.carrier);
  const given = turns.flatMap(({ turn }) => turn.orders).concat(team.map(({ order }) => order));
  const own = given.filter(({ player }) => view.players[player]?.team === view.seat);
  const goal = (view.teams[view.seat ?? 0]?.attacks ?? 1) * view.half_length;
  const endOf = ({ order, plan }: Member) => order.to ?? plan.from;
  const scores = carrier && endOf(carrier)[0] === goal;

  function attack(member: Member) {
    const { plan, order, outlook } = member;
    if (scores || order.pass_to !== null) return;
    if (Math.abs(goal - plan.from[0]) <= outlook.reference) return about("score", member);
    if (!order.to) return about("run", member);
    if (own.every(({ pass_to }) => pass_to === null)) return about("pass", member);
  }

  function defend() {
    const tacklers = able.filter(({ order }) => order.pursue === view.carrier);
    if (tacklers.length === 0) return about("tackle", nearest);
    if (tacklers.every(({ order }) => order.elements.earth < 2)) return about("earth", tacklers[0]);
  }

  function fetch() {
    const fetcher = able.find((member) => distance(endOf(member), view.ball) <= rules.pickup.range);
    if (!fetcher) return nearest?.order.to ? undefined : about("fetch", nearest);
    if (fetcher.outlook.pickup === 0) return about("hands", fetcher);
    if (turns.length === 0 && fetcher.order.elements.fire < 2) return about("elements", fetcher);
  }

  const idle = able.filter(({ plan }) => isIdle(plan));
  const unready = able.find(({ outlook }) => outlook.passing?.catch === 0)?.order.pass_to;
  const caster = idle.findLast(({ player }) => player.charges > 0 && !player.down && !player.stun);
  return (
    about(
      "getUp",
      able.find(({ outlook }) => outlook.stays_down),
    ) ??
    about(
      "air",
      able.find(({ player }) => player.id === unready),
    ) ??
    (carrier ? attack(carrier) : view.carrier === null ? fetch() : defend()) ??
    about(
      "risk",
      able.find(({ outlook }) => outlook.fall >= RISKY),
    ) ??
    about("support", turns.length === 0 && idle.length > able.length - 2 ? idle[0] : undefined) ??
    about(
      "power",
      turns.length % POWER_TIP_EVERY === 1 && !scores && !own.some(({ power }) => power)
        ? caster
        : undefined,
    ) ?? { topic: "confirm" }
  );
}
