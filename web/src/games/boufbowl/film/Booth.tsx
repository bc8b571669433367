import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../../ui/Icon";
import type { Played, View } from "../types";
import { boufbowlWords } from "../words";
import { Log } from "./Log";
import type { Projector } from "./projector";
import { Reel } from "./Reel";
import type { Entry } from "./story";
import "./booth.css";

interface Props {
  view: View;
  projector: Projector;
  played: Played | undefined;
  story: Entry[];
  /** The way out of the film. */
  children?: ComponentChildren;
}

/** The film's controls, the choice of a turn, and the log. */
export function Booth({ view, projector, played, story, children }: Props) {
  const t = boufbowlWords().reel;
  const [tall, setTall] = useState(false);
  if (!played) return <p class="bb-booth bb-blank soft">{view.ending ? t.nonePlayed : t.none}</p>;
  return (
    <div class="bb-booth" data-tall={tall || undefined}>
      <Reel projector={projector} played={played} />
      <Log played={played} story={story} projector={projector} near={view.seat ?? 0} />
      <div class="bb-booth-foot">
        <select
          class="input"
          aria-label={t.choose}
          value={played.turn.number}
          onChange={({ currentTarget }) =>
            projector.open(projector.turns[currentTarget.selectedIndex] ?? played)
          }
        >
          {projector.turns.map(({ turn }) => (
            <option key={turn.number} value={turn.number}>
              {t.turn(turn.number)}
              {turn.touchdown !== null && turn !== played.turn && " ★"}
            </option>
          ))}
        </select>
        <button
          type="button"
          class="tool bb-grow"
          aria-label={t.wholeLog}
          aria-pressed={tall}
          onClick={() => setTall(!tall)}
        >
          <Icon name="list" />
        </button>
        {children}
      </div>
    </div>
  );
}
