import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HeroName } from "../types";
import type { Atlas, Piece } from "./atlas";

export interface Changes {
  /** The territory from which each hero has just come. */
  came: Map<HeroName, number>;
  /** The territories that have a new owner. */
  taken: Set<number>;
}

interface Shown {
  atlas: Atlas;
  pieces: Piece[];
}

/** As long as a highlight stays, where nothing may travel. */
const SHOWN_MS = 1500;

/** Only what was in sight both times has moved: the rest has merely come to be known. */
export function changesBetween(before: Shown, after: Shown): Changes {
  const inSight = ({ pieces }: Shown) => pieces.filter(({ seen }) => seen === undefined);
  const stood = new Map(inSight(before).map(({ hero, territory }) => [hero, territory]));
  const came = new Map<HeroName, number>();
  for (const { hero, territory } of inSight(after)) {
    const from = stood.get(hero) ?? territory;
    if (from !== territory) came.set(hero, from);
  }
  const taken = (before.atlas === after.atlas ? [] : after.atlas.territories).filter(
    ({ number, owner, home }) => owner && !home && owner !== before.atlas.numbered(number)?.owner,
  );
  return { came, taken: new Set(taken.map(({ number }) => number)) };
}

/** What differs from the last map that was shown, for a moment. */
export function useChanges(atlas: Atlas, pieces: Piece[] | undefined): Changes | undefined {
  const last = useRef<Shown | undefined>(undefined);
  const [changes, setChanges] = useState<Changes>();
  useLayoutEffect(() => {
    const [before, after] = [last.current, pieces && { atlas, pieces }];
    last.current = after;
    const found = before && after && changesBetween(before, after);
    if (found && found.came.size + found.taken.size > 0) setChanges(found);
  }, [atlas, pieces]);
  useEffect(() => {
    if (!changes) return;
    const timer = setTimeout(() => setChanges(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [changes]);
  return changes;
}
