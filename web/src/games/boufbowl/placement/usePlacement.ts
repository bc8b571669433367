import { useState } from "preact/hooks";
import type { Live } from "../match/useMatch";
import type { Cell, Player, Spot } from "../types";
import { objection, placed } from "./lineup";

export type Placement = NonNullable<ReturnType<typeof usePlacement>>;

/** The team that a coach is placing. Null when he has none to place. */
export function usePlacement(live: Live) {
  const { view, rules, unsaved } = live;
  const { placing, turn } = view;
  const [chosen, choose] = useState<{ turn: number; id: number }>();
  if (!placing) return null;
  const spots = unsaved?.type === "place" ? unsaved.players : placing.players;
  const starters = spots.map(({ player, cell }) => ({ ...(view.players[player] as Player), cell }));
  const bench = view.players.filter(
    ({ id, team }) => team === view.seat && !spots.some(({ player }) => player === id),
  );
  const selected = ([...starters, ...bench].find(
    ({ id }) => chosen?.turn === turn && id === chosen.id,
  ) ?? starters[0]) as Player;
  const save = (players: Spot[], confirm: boolean) =>
    live.save({ type: "place", turn, players, confirm });

  function put(cell: Cell) {
    const next = placed(spots, selected.id, cell, placing?.zones ?? []);
    const refusal =
      !selected.cell && objection(next, selected, view.players, rules.team.pitch_per_role);
    choose({ turn, id: selected.id });
    if (refusal) live.refuse(refusal);
    else save(next, false);
  }

  return {
    zones: placing.zones,
    starters,
    bench,
    selected,
    put,
    /** Selects him; or, if a substitute is selected, brings that one on in his place. */
    pick: ({ id, cell }: Player) => (cell && !selected.cell ? put(cell) : choose({ turn, id })),
    confirm: (confirm: boolean) => save(spots, confirm),
  };
}
