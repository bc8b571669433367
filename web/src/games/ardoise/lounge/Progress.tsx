import { Countdown } from "../../../ui/Countdown";
import type { Live } from "../play/useMatch";
import type { Room } from "../types";
import { ardoiseWords } from "../words";

/** Where the lounge as a whole has got to. */
export function Progress({ live, room }: { live: Live; room: Room }) {
  const t = ardoiseWords();
  const { round, figures, deadline } = live.view;
  if (room.stage === "lobby") return null;
  return (
    <p class="ar-progress">
      {room.stage === "over"
        ? t.lounge.over
        : `${t.play.round(round, figures.rounds)} · ${t.lounge.stages[room.stage]} `}
      {deadline && <Countdown until={live.local(deadline)} />}
    </p>
  );
}
