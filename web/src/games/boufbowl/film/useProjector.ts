import { useEffect, useMemo } from "preact/hooks";
import { language } from "../../../i18n/language";
import { useStore } from "../../../lib/store";
import type { Played, Ruleset } from "../types";
import { Projector } from "./projector";
import { storyOf } from "./story";

/** A projector for these turns, with the turn that it shows, or else the latest, and its story. */
export function useProjector(turns: Played[], rules: Ruleset, { stays }: { stays: boolean }) {
  const projector = useMemo(() => new Projector(rules.time.step_ms, stays), []);
  projector.turns = turns;
  useEffect(() => () => projector.close(), []);
  const showing = useStore(projector.showing);
  const played = showing?.played ?? turns.at(-1);
  const story = useMemo(
    () => (played ? storyOf(played.turn, rules) : []),
    [played, language.value],
  );
  return { projector, showing, played, story };
}
