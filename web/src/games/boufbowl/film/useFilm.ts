import { useMemo } from "preact/hooks";
import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import { Store, useStore } from "../../../lib/store";
import type { Played, Ruleset, View } from "../types";

const POLL_MS = 2000;

/** The turns held so far and those that have come, in order and each once. */
function spliced(held: Played[], come: Played[]): Played[] {
  const fresh = come.filter(({ turn }) => !held.some((each) => each.turn.number === turn.number));
  if (fresh.length === 0) return held;
  return [...held, ...fresh].sort((a, b) => a.turn.number - b.turn.number);
}

export function firstMissing(turns: Played[]): number {
  const hole = turns.findIndex(({ turn }, index) => turn.number !== index + 1);
  return (hole < 0 ? turns.length : hole) + 1;
}

/** What anyone may know of a match. With `polls`, it is kept fresh until the match is over. */
export function useFilm(match_id: string, polls: boolean) {
  const turns = useMemo(() => new Store<Played[]>([]), [match_id]);
  const add = (come: Played[]) => turns.set(spliced(turns.value, come));

  async function load() {
    const params = { path: { match_id }, query: { from_turn: firstMissing(turns.value) } };
    const film = await answer(api.GET("/v1/boufbowl/matches/{match_id}/film", { params }));
    add(film.turns as Played[]);
    return { view: film.view as View, rules: film.ruleset as Ruleset, startedAt: film.started_at };
  }

  const pollMs = ({ view }: { view: View }) => (polls && !view.ending ? POLL_MS : null);
  const loaded = useResource(`${match_id} ${polls}`, load, { pollMs });
  return { ...loaded, turns: useStore(turns), add };
}
