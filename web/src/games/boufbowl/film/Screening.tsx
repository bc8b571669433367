import { useStore } from "../../../lib/store";
import { prefersStillness } from "../../../ui/motion";
import { polyline, smoothed } from "../pitch/hexes";
import { Label } from "../pitch/marks";
import { Ball, Pieces } from "../pitch/Pieces";
import { Pitch } from "../pitch/Pitch";
import type { Turn, View } from "../types";
import { boufbowlWords, teamName } from "../words";
import { frameAt } from "./frames";
import type { Projector } from "./projector";
import type { Entry } from "./story";

/** In steps. */
const CRY_LASTS = 9;

interface Props {
  view: View;
  turn: Turn;
  story: Entry[];
  projector: Projector;
  dismiss?(): void;
}

/** The pitch while a turn is played back. */
export function Screening({ view, turn, story, projector, dismiss }: Props) {
  const t = boufbowlWords();
  const exact = useStore(projector.time);
  // Without motion, the picture changes twice a second and nothing slides.
  const time = prefersStillness() && exact < turn.steps ? 5 * Math.floor(exact / 5) : exact;
  const { figures, trails, ball, carrier, lift } = frameAt(turn, time);
  const near = view.seat ?? 0;
  const cries = story.flatMap(({ cry, time: at }) =>
    cry && at <= time && time < at + CRY_LASTS ? [cry] : [],
  );
  const scorer = time >= turn.steps && turn.touchdown !== null && view.teams[turn.touchdown];
  const banner = scorer && (
    <p class={`bb-banner bb-side-${Number(turn.touchdown !== near)}`}>
      <strong>{t.cries.touchdown}</strong> {teamName(scorer)}
    </p>
  );
  return (
    <Pitch
      view={view}
      attacks={turn.before.attacks[near] ?? 1}
      follow={ball}
      running
      dismiss={dismiss}
      banner={banner}
    >
      {trails.map(({ player, points }) => (
        <path
          key={player.id}
          class={`bb-trail bb-side-${Number(player.team !== near)}`}
          d={polyline(smoothed(points))}
        />
      ))}
      <Pieces figures={figures} near={near} carrier={carrier} />
      <Ball point={ball} carried={carrier !== null} lift={lift} />
      {figures.map(({ player, point }) => {
        const cry = cries.findLast(({ over }) => over === player.id);
        return (
          cry && (
            <Label
              key={`cry ${player.id}`}
              point={point}
              text={cry.text}
              tone={cry.tone}
              above={1.8}
            />
          )
        );
      })}
    </Pitch>
  );
}
