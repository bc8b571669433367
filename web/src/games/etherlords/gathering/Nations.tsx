import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../../lib/classes";
import { Avatar } from "../../../ui/Avatar";
import { Problem } from "../../../ui/states";
import { leaderOf } from "../campaign/people";
import { takeHeroes } from "../hub/campaigns";
import { NationName } from "../map/NationMark";
import { heroesOf, NATIONS, nationOf } from "../names";
import type { HeroName, Nation, View } from "../types";
import { etherlordsWords } from "../words";
import { gatheringWords } from "./words";

interface Props {
  matchId: string;
  view: View;
  own: HeroName[];
  mayPlay: boolean;
}

/** Who leads which hero. A free one is taken with a tap, and one's own is given back. */
export function Nations({ matchId, view, own, mayPlay }: Props) {
  const t = gatheringWords().heroes;
  const { change, failure } = usePlace(matchId, own);

  function chair(hero: HeroName) {
    const [leader, nation, isMine] = [leaderOf(view, hero), nationOf(hero), own.includes(hero)];
    const content = (
      <>
        <b>{hero}</b> {leader && <Avatar name={leader.name} />}
        <span class={leader ? undefined : "soft"} title={leader?.name}>
          {leader?.name ?? (mayPlay ? t.take : t.free)}
        </span>
      </>
    );
    if (!mayPlay || (leader && !isMine)) return <div class="el-chair">{content}</div>;
    const toggle = (held: HeroName[]) =>
      isMine ? held.filter((each) => each !== hero) : [...ofNation(held, nation), hero];
    return (
      <button
        type="button"
        class={classes("el-chair", !isMine && "el-chair-free")}
        aria-pressed={isMine}
        onClick={() => change(nation, toggle)}
      >
        {content}
      </button>
    );
  }

  return (
    <div class="el-gathering-nations">
      {NATIONS.map((nation) => (
        <section
          key={nation}
          class={`sheet stack el-${nation}`}
          aria-label={etherlordsWords().nations[nation]}
        >
          <h2>
            <NationName nation={nation} />
          </h2>
          <ul class="bare-list">
            {heroesOf(nation).map((hero) => (
              <li key={hero}>{chair(hero)}</li>
            ))}
          </ul>
          {failure?.nation === nation && <Problem error={failure.error} />}
        </section>
      ))}
    </div>
  );
}

const ofNation = (heroes: HeroName[], nation: Nation) =>
  heroes.filter((hero) => nationOf(hero) === nation);

/** Quick taps are sent one after another, each building on the answer to the last. */
function usePlace(matchId: string, own: HeroName[]) {
  const held = useRef(own);
  const queue = useRef({ last: Promise.resolve(), length: 0 }).current;
  const [failure, setFailure] = useState<{ nation: Nation; error: unknown }>();
  useLayoutEffect(() => {
    if (queue.length === 0) held.current = own;
  }, [own.join()]);

  function change(nation: Nation, wanted: (held: HeroName[]) => HeroName[]) {
    queue.length++;
    queue.last = queue.last.then(async () => {
      try {
        const place = await takeHeroes(matchId, [...new Set(wanted(held.current))]);
        held.current = place.heroes as HeroName[];
        setFailure(undefined);
      } catch (error) {
        setFailure({ nation, error });
      }
      queue.length--;
    });
  }
  return { change, failure };
}
