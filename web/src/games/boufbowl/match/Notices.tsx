import { useEffect, useState } from "preact/hooks";
import { wordRefusal } from "../../../i18n/refusals";
import { Countdown } from "../../../ui/Countdown";
import { boufbowlWords } from "../words";
import type { Live } from "./useMatch";
import { useWhistle } from "./useWhistle";
import "./notices.css";

/** A shorter wait needs no word. */
const SLOW_MS = 1000;

function useSlow(waits: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    if (!waits) return;
    const timer = setTimeout(setSlow, SLOW_MS, true);
    return () => clearTimeout(timer);
  }, [waits]);
  return waits && isSlow;
}

/** Over the pitch: who is away, why something was refused, and what the match waits for. */
export function Notices({ live }: { live: Live }) {
  const { view, local, refusal, confirmed, unsaved } = live;
  const { board: t, refusals } = boufbowlWords();
  const resolves = view.stage === "resolving";
  const waits = confirmed && !unsaved && !resolves && !view.ending;
  const [isUnsaved, isResolving] = [useSlow(unsaved !== null), useSlow(resolves && !view.ending)];
  const isLate = useWhistle(live) && !refusal;
  const news =
    (isUnsaved && t.unsaved) ||
    (isResolving && t.resolving) ||
    (waits && t.waiting) ||
    (isLate && t.timeUp);
  return (
    <div class="bb-notices">
      {view.teams.map(
        (team, number) =>
          team.return_by &&
          !view.ending && (
            <p key={number} class="bb-absence">
              <span role="status">{t.absent(team.coach)}</span>{" "}
              <Countdown until={local(team.return_by)} />
            </p>
          ),
      )}
      <div role="status">{news && <p>{news}</p>}</div>
      <div role="alert">
        {Boolean(refusal) && <p class="bb-refusal">{wordRefusal(refusal, refusals)}</p>}
      </div>
    </div>
  );
}
