import type { ComponentChildren } from "preact";
import type { Mode } from "../../../api/types";
import { useAction } from "../../../api/useAction";
import { joinQueue, openTable } from "../../../seating/ticket";
import { Icon } from "../../../ui/Icon";
import { GAME } from "../game";
import { modeWords } from "../names";
import { filyaWords } from "../words";
import { ModeSketch } from "./ModeSketch";
import { Price } from "./Price";
import { SeatingProblem } from "./SeatingProblem";

interface Props {
  mode: Mode;
  waiting?: string[];
  /** Said after the mode's own description. */
  note?: string;
  children?: ComponentChildren;
}

/** One way to play, with its price and its queue. */
export function Stall({ mode, waiting = [], note, children }: Props) {
  const t = filyaWords().lobby;
  const { name, about } = modeWords(mode.name);
  const { error, run } = useAction();
  const alone = mode.players === 1;
  const shape = alone ? "bot" : mode.name.split("_").at(-1);
  const titleId = `mode-${mode.name}`;
  return (
    <li class={`mode sheet awning mode-${shape}`}>
      <ModeSketch mode={mode} />
      <div class="mode-words">
        <h2 id={titleId}>{name}</h2>
        <p class="small soft">
          {about} {note}
        </p>
        <Price mode={mode} />
      </div>
      {!alone && (
        <p class={waiting.length > 0 ? "mode-queue busy" : "mode-queue"}>
          {waiting.length > 0 ? t.waiting(waiting) : t.nobody}
        </p>
      )}
      <div class="mode-actions">
        {children}
        <button
          type="button"
          class={alone ? "button primary large" : "button primary"}
          aria-describedby={titleId}
          onClick={() => run(() => joinQueue(GAME, mode.name))}
        >
          {alone ? t.playBot : t.sit}
        </button>
        {!alone && (
          <button
            type="button"
            class="button"
            aria-describedby={titleId}
            onClick={() => run(() => openTable(GAME, mode.name))}
          >
            <Icon name="link" />
            {t.invite}
          </button>
        )}
      </div>
      <SeatingProblem error={error} />
    </li>
  );
}
