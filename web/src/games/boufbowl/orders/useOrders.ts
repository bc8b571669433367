import { useState } from "preact/hooks";
import type { Live } from "../match/useMatch";
import { distance, least, sameCell } from "../pitch/hexes";
import type { Cell, Element, Order, Outlook, Player } from "../types";
import {
  type Limits,
  orderOf,
  type Plan,
  planOf,
  revised,
  sameElements,
  sameOrder,
  withElement,
  withPass,
  withPursuit,
} from "./plans";

/** Whom the next tap on a player names. */
export type Aim = "tackle" | "pass" | null;

/** One of the coach's players on the pitch. */
export interface Member {
  player: Player;
  plan: Plan;
  order: Order;
  outlook: Outlook;
  /** The order that `outlook` is about, which lags behind `order` while that is being saved. */
  saved: Order;
}

/** The risk by distance, if the server has given it for these elements. */
export const fallsOf = ({ order, saved, outlook }: Member) =>
  sameElements(order.elements, saved.elements) ? outlook.falls : [];

/** His pass, if the server has weighed it for this receiver. */
export const passOf = ({ order, outlook }: Member) =>
  outlook.passing?.receiver === order.pass_to ? outlook.passing : null;

/** How many cells he runs before his way is barred, if it is. */
export function clearRunOf({ order, saved, outlook: { route, blocked_at } }: Member) {
  if (!blocked_at || !sameOrder(order, saved)) return null;
  return route.findIndex((cell) => sameCell(cell, blocked_at));
}

interface Editing {
  turn: number;
  plans?: Plan[];
  selected?: number;
  /** The one that the next element goes into. */
  slot?: number;
  aim?: Aim;
}

export type Orders = NonNullable<ReturnType<typeof useOrders>>;

/** The orders that a coach is giving. Null when he has none to give. */
export function useOrders(live: Live) {
  const { view, rules } = live;
  const { ordering, turn } = view;
  const [kept, keep] = useState<Editing>({ turn });
  if (!ordering) return null;
  const editing = kept.turn === turn ? kept : { turn };
  const edit = (change: Partial<Editing>) =>
    keep((old) => ({ ...(old.turn === turn ? old : { turn }), ...change }));
  const limits: Limits = { ...view, reaches: ordering.reaches };

  const team = ordering.players.map((saved, index): Member => {
    const player = view.players[saved.player] as Player;
    const own = editing.plans?.[index];
    // Once nothing is on its way, the server is right: it may have refused, or heard another tab.
    const holds = own && (live.unsaved || sameOrder(orderOf(own, limits), saved));
    const plan = holds ? own : planOf(saved, player.cell as Cell, rules.defaults.orders);
    const outlook = ordering.outlooks[index] as Outlook;
    return { player, plan, order: orderOf(plan, limits), outlook, saved };
  });
  const nearest = least(team, ({ player, plan }) =>
    player.id === view.carrier ? -1 : distance(plan.from, view.ball) + (player.hp ? 0 : 999),
  );
  const selected = (team.find(({ player }) => player.id === editing.selected) ?? nearest) as Member;
  const { slot = 0, aim = null } = editing;

  function save(plans: Plan[], confirm: boolean) {
    if (view.stage !== "orders") return;
    edit({ plans, aim: null });
    live.save({
      type: "orders",
      turn,
      players: plans.map((plan) => orderOf(plan, limits)),
      confirm,
    });
  }
  const plans = team.map(({ plan }) => plan);
  const change = (plan: Plan) => save(revised(plans, plan, rules.team.powers_per_turn), false);

  const targets = (wanted: Aim) =>
    view.players.filter(
      ({ id, team, cell, hp }) =>
        cell && hp > 0 && id !== selected.player.id && (team === view.seat) === (wanted === "pass"),
    );

  return {
    team,
    selected,
    limits,
    slot,
    aim,
    targets,
    change,
    confirm: (confirm: boolean) => save(plans, confirm),
    select: (id: number) => edit({ selected: id, slot: 0, aim: null }),
    chooseSlot: (index: number) => edit({ slot: index }),
    takeAim: (wanted: Aim) => edit({ aim: wanted }),
    fill(element: Element) {
      change(withElement(selected.plan, slot, element));
      edit({ slot: (slot + 1) % selected.plan.slots.length });
    },
    target({ id, team }: Player) {
      change(team === view.seat ? withPass(selected.plan, id) : withPursuit(selected.plan, id));
    },
  };
}
