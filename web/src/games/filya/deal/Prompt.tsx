import { LastCall } from "../pro/LastCall";
import { seatName, whoTakes } from "../table/announce";
import { hint } from "../table/duty";
import type { Scene } from "../table/scene";
import { filyaWords } from "../words";

interface Props {
  scene: Scene;
  myTurn: boolean;
  refusal?: string;
  clockOffset: number;
  onResume(): void;
}

/** The one thing that the viewer most needs to know now. */
export function Prompt({ scene, myTurn, refusal, clockOffset, onResume }: Props) {
  const t = filyaWords().table;
  const closesAt = scene.call_outs?.closes_at;
  if (closesAt && !refusal) return <LastCall closesAt={closesAt - clockOffset} />;
  if (!closesAt && scene.seat !== null && scene.players[scene.seat]?.autopilot) {
    return (
      <div class="prompt">
        <span role="alert">{t.botPlaysForYou}</span>
        <button type="button" class="button gold" onClick={onResume}>
          {t.imBack}
        </button>
      </div>
    );
  }
  if (refusal) {
    return (
      <div class="prompt no">
        <p role="alert">{refusal}</p>
      </div>
    );
  }
  if (myTurn) {
    return (
      <div class="prompt go">
        <span>
          <strong>{t.yourTurn}</strong>
          {scene.taken ? t.youTake : hint(scene)}
        </span>
      </div>
    );
  }
  const news = happening(scene);
  if (!news && scene.seat !== null) return null;
  return (
    <div class="prompt">
      <span>
        {scene.seat === null && <strong>{t.watching}</strong>}
        {news}
      </span>
    </div>
  );
}

function happening(scene: Scene): string | null {
  const t = filyaWords().table;
  if (scene.taken) return whoTakes(scene, scene.taken.winner);
  if (scene.turn === null) return null;
  return scene.turn === scene.seat ? t.timedOut : t.toMove(seatName(scene, scene.turn));
}
