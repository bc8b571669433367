import { ELEMENTS } from "../elements";
import { type Bounds, distance, sameCell, towards } from "../pitch/hexes";
import type { Cell, Element, Elements, Mask, Order, Reach } from "../types";

/** What a coach wants of a player. Whatever it holds, `orderOf` makes a legal order of it. */
export interface Plan {
  player: number;
  from: Cell;
  slots: Element[];
  /** Kept while it is out of reach, so that other elements can bring it back. */
  goal: Cell | null;
  /** The goal only shows the way, and he stops where the reference zone ends. */
  heading: boolean;
  pursue: number | null;
  pass_to: number | null;
  power: boolean;
  mask: Mask | null;
}

/** What the server says of the pitch and of how far each choice of elements goes. */
export interface Limits extends Bounds {
  reaches: Reach[];
}

export const slotsOf = (elements: Elements): Element[] =>
  ELEMENTS.flatMap((each) => Array<Element>(elements[each]).fill(each));

export function elementsOf(slots: Element[]): Elements {
  const count = (wanted: Element) => slots.filter((each) => each === wanted).length;
  return { earth: count("earth"), fire: count("fire"), air: count("air"), water: count("water") };
}

export const sameElements = (a: Elements, b: Elements) =>
  ELEMENTS.every((each) => a[each] === b[each]);

export const sameOrder = (a: Order, b: Order | undefined) =>
  b !== undefined &&
  sameElements(a.elements, b.elements) &&
  sameCell(a.to, b.to) &&
  (["player", "pursue", "pass_to", "power", "mask"] as const).every((key) => a[key] === b[key]);

export const isIdle = ({ goal, pursue, pass_to, power }: Plan) =>
  !goal && pursue === null && pass_to === null && !power;

/** In whole cells. */
export function reachOf({ slots }: Plan, { reaches }: Limits) {
  const elements = elementsOf(slots);
  const reach = reaches.find((each) => sameElements(each.elements, elements));
  return { reference: Math.floor(reach?.reference ?? 0), maximum: Math.floor(reach?.maximum ?? 0) };
}

/** A caster has no elements: he gets the `usual` ones back if his power is called off. */
export function planOf({ elements, to, ...rest }: Order, from: Cell, usual: Elements): Plan {
  return { ...rest, from, slots: slotsOf(rest.power ? usual : elements), goal: to, heading: false };
}

export function destinationOf(plan: Plan, limits: Limits): Cell | null {
  const { from, goal } = plan;
  if (!goal || plan.power) return null;
  const { reference, maximum } = reachOf(plan, limits);
  const isTooFar = distance(from, goal) > (plan.heading ? reference : maximum);
  return isTooFar ? towards(from, goal, reference, limits) : goal;
}

export function orderOf(plan: Plan, limits: Limits): Order {
  const { player, power } = plan;
  return {
    player,
    elements: elementsOf(power ? [] : plan.slots),
    to: destinationOf(plan, limits),
    pursue: power ? null : plan.pursue,
    pass_to: power ? null : plan.pass_to,
    power,
    mask: power ? plan.mask : null,
  };
}

export function withElement(plan: Plan, slot: number, element: Element): Plan {
  return { ...plan, power: false, slots: plan.slots.with(slot, element) };
}

/** Makes room for an element that he lacks, at the cost of the first in the usual order. */
export function withAtLeastOne(plan: Plan, element: Element): Plan {
  const spare = ELEMENTS.find((each) => plan.slots.includes(each)) ?? element;
  const slot = plan.slots.indexOf(plan.slots.includes(element) ? element : spare);
  return withElement(plan, slot, element);
}

export function withGoal(plan: Plan, cell: Cell, limits: Limits): Plan {
  const far = distance(plan.from, cell);
  const heading = far > reachOf(plan, limits).maximum;
  return { ...plan, power: false, pursue: null, goal: far ? cell : null, heading };
}

/** A cell further or nearer, the same way. */
export function stretched(plan: Plan, cells: number, limits: Limits): Plan {
  const to = destinationOf(plan, limits);
  if (!to) return plan;
  const far = Math.min(distance(plan.from, to) + cells, reachOf(plan, limits).maximum);
  return withGoal(plan, towards(plan.from, to, far, limits), limits);
}

export const withPursuit = (plan: Plan, pursue: number): Plan => ({
  ...plan,
  power: false,
  goal: null,
  pursue,
});

export const withPass = (plan: Plan, pass_to: number | null): Plan => ({
  ...plan,
  power: false,
  pass_to,
});

export const withPower = (plan: Plan, mask: Mask | null): Plan => ({ ...plan, power: true, mask });

export const cleared = (plan: Plan): Plan => ({
  ...plan,
  goal: null,
  pursue: null,
  pass_to: null,
  power: false,
});

/** The team with one plan changed. By rule C03, a power too many cancels an earlier one. */
export function revised(plans: Plan[], changed: Plan, mostPowers: number): Plan[] {
  const casters = plans.filter(({ player, power }) => power && player !== changed.player);
  const cancelled = changed.power && casters.length >= mostPowers ? casters[0] : undefined;
  return plans.map((plan) => {
    if (plan.player === changed.player) return changed;
    return plan === cancelled ? { ...plan, power: false } : plan;
  });
}
