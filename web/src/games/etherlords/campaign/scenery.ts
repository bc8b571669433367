import type { Arrow, Mark, Piece, Scenery } from "../map/atlas";
import type { Champion, View } from "../types";
import { goalOf, marchesOf, odds } from "./orders/choices";
import { type Draft, shown } from "./orders/draft";

export function piecesOf({ heroes, enemies }: View): Piece[] {
  return [
    ...heroes.map(({ name, territory, level, weak_turns }) => ({
      hero: name,
      territory,
      level,
      weak: weak_turns > 0,
    })),
    ...enemies.map(({ name, territory, now, turn }) => ({
      hero: name,
      territory,
      seen: now ? undefined : turn,
    })),
  ];
}

/** The view keeps everyone where the turn found him. Those in an open duel are drawn at it. */
function withDuellists(view: View): Piece[] {
  const pieces = new Map(piecesOf(view).map((piece) => [piece.hero, piece]));
  for (const { territory, one, other } of view.duels.flatMap(({ duel }) => duel ?? []))
    for (const { hero, level, weak } of [one, other])
      if (hero) pieces.set(hero, { hero, territory, level, weak });
  return [...pieces.values()];
}

function arrowsOf(view: View, draft: Draft): Arrow[] {
  return view.heroes.flatMap(({ name: hero, territory: from }) => {
    const { action } = shown(view, draft, hero);
    const to = action && goalOf(view, action);
    if (!action || to === undefined) return [];
    return {
      hero,
      from,
      to,
      fights: action.verb !== "move",
      unsent: draft.orders.includes(action),
    };
  });
}

function marksOf(view: View, draft: Draft, hero: Champion): Mark[] {
  const buys = Boolean(shown(view, draft, hero.name).purchase);
  return marchesOf(hero).map((order) => ({
    territory: goalOf(view, order) ?? -1,
    kind: order.verb === "move" ? "move" : "fight",
    text: order.verb === "hunt" ? odds(view, hero, buys, order.territory) : undefined,
  }));
}

/** What stands on the map in play: heroes, orders, open duels and the chosen hero's choices. */
export function sceneryOf(view: View, draft: Draft, hero?: Champion): Scenery {
  const duels = view.duels.flatMap(({ duel }): Mark[] =>
    duel ? [{ territory: duel.territory, kind: "duel" }] : [],
  );
  return {
    pieces: withDuellists(view),
    arrows: arrowsOf(view, draft),
    marks: hero && view.at_command.includes(hero.name) ? marksOf(view, draft, hero) : duels,
    chosen: hero?.name,
  };
}

/** What the map opens on: a nation's heroes and all that they can reach. Nothing for the whole. */
export const frameOf = (view: View) =>
  view.sees_all ? [] : view.heroes.flatMap(({ territory, moves }) => [territory, ...moves]);
