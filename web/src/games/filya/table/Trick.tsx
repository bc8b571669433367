import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../../lib/classes";
import { travelFrom, vanishInto } from "../../../ui/motion";
import { playSound } from "../../../ui/sound";
import { CardFace } from "../cards/CardFace";
import type { Card } from "../cards/deck";
import { filyaWords } from "../words";
import { type Scene, SLIDE_MS } from "./scene";
import { placeOf } from "./seats";

interface Props {
  scene: Scene;
  originOf(card: Card, seat: number): DOMRect | undefined;
  seatRect(seat: number): DOMRect | undefined;
}

export function Trick(props: Props) {
  const { trick, leader, players } = props.scene;
  return (
    <section class="trick-area" aria-label={filyaWords().table.trick}>
      <div class="trick">
        {trick.map((card, index) => (
          <PlayedCard key={card} {...props} card={card} seat={(leader + index) % players.length} />
        ))}
      </div>
    </section>
  );
}

function PlayedCard({
  scene,
  card,
  seat,
  originOf,
  seatRect,
}: Props & { card: Card; seat: number }) {
  const element = useRef<HTMLDivElement>(null);
  const { taken } = scene;
  const wins = taken?.winner === seat;

  useLayoutEffect(() => {
    const origin = originOf(card, seat);
    if (scene.still || !element.current || !origin) return;
    travelFrom(element.current, origin);
    playSound("card");
  }, []);

  useLayoutEffect(() => {
    const winner = taken?.sliding && seatRect(taken.winner);
    if (!winner || !element.current) return;
    if (wins) playSound("sweep");
    const slide = vanishInto(element.current, winner, SLIDE_MS);
    return () => slide?.cancel();
  }, [taken?.sliding]);

  const place = placeOf(seat, scene.players.length, scene.seat);
  const newest = !taken && card === scene.trick.at(-1);
  return (
    <div ref={element} class={classes("played", place, wins && "wins", newest && "newest")}>
      <CardFace card={card} trump={scene.trump} />
    </div>
  );
}
