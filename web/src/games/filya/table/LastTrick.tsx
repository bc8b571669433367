import { MiniCard } from "../cards/MiniCard";
import { filyaWords } from "../words";
import { seatName } from "./announce";
import type { Scene } from "./scene";

export function LastTrick({ scene }: { scene: Scene }) {
  const t = filyaWords().table;
  const last = scene.last_trick;
  if (!last) return null;
  const winning = (last.winner - last.leader + last.cards.length) % last.cards.length;
  return (
    <section class="plaque last-trick" aria-label={t.lastTrick}>
      <span class="plaque-title">{t.lastTrick}</span>
      <div class="last-cards">
        {last.cards.map((card, index) => (
          <span key={card} class={index === winning ? "won" : undefined}>
            <MiniCard card={card} trump={scene.trump} />
          </span>
        ))}
      </div>
      <span class="last-winner">→ {seatName(scene, last.winner)}</span>
    </section>
  );
}
