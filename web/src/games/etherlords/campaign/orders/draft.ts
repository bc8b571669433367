import { spell } from "../../names";
import type { Champion, HeroName, Order, View } from "../../types";
import { leaderOf } from "../people";

/** The changes to the stored orders that have not been sent. */
export interface Draft {
  turn: number;
  text: string;
  /** What the text says or, while it is unread, what it last said. */
  orders: Order[];
  /** It has been typed in since the server last made sense of it. */
  unread: boolean;
  /** The heroes whose stored orders are withdrawn. */
  clear: HeroName[];
}

export interface Intent {
  purchase?: Order;
  action?: Order;
}

export const blank = (turn: number): Draft => ({
  turn,
  text: "",
  orders: [],
  unread: false,
  clear: [],
});

export const isBlank = ({ text, clear }: Draft) => text === "" && clear.length === 0;

export const listed = ({ purchase, action }: Intent) =>
  [purchase, action].filter((order) => order !== undefined);

const intentOf = (orders: Order[]): Intent =>
  Object.fromEntries(orders.map((order) => [order.verb === "buy" ? "purchase" : "action", order]));

/** Every order that the view allows him. */
export function optionsOf({
  name: hero,
  moves,
  targets,
  natives,
  can_buy,
  army,
}: Champion): Order[] {
  return [
    ...targets.map((target): Order => ({ hero, verb: "attack", target })),
    ...natives.map((territory): Order => ({ hero, verb: "hunt", territory })),
    ...moves.map((territory): Order => ({ hero, verb: "move", territory })),
    { hero, verb: "rest" },
    ...(can_buy ? [{ hero, verb: "buy", level: army + 1 } as const] : []),
  ];
}

/** The orders that the server has read and spelled, found among those that the view allows. */
export function recognised(view: View, read: { order: string }[]): Order[] {
  const options = new Map(view.heroes.flatMap(optionsOf).map((order) => [spell(order), order]));
  return read.flatMap(({ order }) => options.get(order) ?? []);
}

export function stored(view: View, hero: HeroName): Intent {
  const { purchase, action } = view.plans[hero] ?? {};
  return intentOf([purchase ?? [], action ?? []].flat());
}

/** What the server keeps when it gets an order for him. A bot's it drops, and asks again. */
function kept(view: View, hero: HeroName): Intent {
  const plan = view.plans[hero];
  if (!plan || view.stage === "review") return stored(view, hero);
  const purchase = plan.bought_by === "bot" ? null : plan.purchase;
  return intentOf([purchase ?? [], (plan.by !== "bot" && plan.action) || []].flat());
}

export const isTouched = (draft: Draft, hero: HeroName) =>
  draft.clear.includes(hero) || draft.orders.some((order) => order.hero === hero);

/** What people will have ordered him once the draft is sent. */
export const intended = (view: View, draft: Draft, hero: HeroName): Intent => ({
  ...(draft.clear.includes(hero) ? {} : kept(view, hero)),
  ...intentOf(draft.orders.filter((order) => order.hero === hero)),
});

export const shown = (view: View, draft: Draft, hero: HeroName) =>
  isTouched(draft, hero) ? intended(view, draft, hero) : stored(view, hero);

/** The least draft that leaves him with these orders. Text that is unread is added to, not lost. */
export function replanned(view: View, draft: Draft, hero: HeroName, wanted: Intent): Draft {
  const base = kept(view, hero);
  const withdraws = Boolean((base.action && !wanted.action) || (base.purchase && !wanted.purchase));
  const beyond = (orders: Order[]) => (order: Order) => !orders.map(spell).includes(spell(order));
  const own = listed(wanted).filter(beyond(withdraws ? [] : listed(base)));
  const orders = [...draft.orders.filter((order) => order.hero !== hero), ...own];
  const dropped = draft.orders.filter(beyond(orders)).map(spell);
  const lines = draft.unread
    ? [
        ...draft.text.split("\n").filter((line) => !dropped.includes(line)),
        ...own.filter(beyond(draft.orders)).map(spell),
      ]
    : orders.map(spell);
  const clear = [...draft.clear.filter((other) => other !== hero), ...(withdraws ? [hero] : [])];
  return { ...draft, text: lines.join("\n"), orders, clear };
}

export const given = (view: View, draft: Draft, order: Order) =>
  replanned(view, draft, order.hero, {
    ...intended(view, draft, order.hero),
    ...intentOf([order]),
  });

/** The next hero of this seat who has no action, going round from `after`. */
export function nextIdle(view: View, draft: Draft, seat: number | null, after?: HeroName) {
  const idle = view.at_command.filter(
    (hero) => leaderOf(view, hero)?.seat === seat && !shown(view, draft, hero).action,
  );
  return idle.find((hero) => after && hero > after) ?? idle[0];
}
