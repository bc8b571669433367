import { MiniCard } from "../cards/MiniCard";
import { filyaWords } from "../words";
import { seatName } from "./announce";
import type { Scene } from "./scene";

export function LastTrick({ scene }: { scene: Scene }) {
  const t = filyaWords().table;
  const last = scene.last_trick;
  if (!last) return null;
  return (
    <section class="plaque last-trick" aria-label={t.lastTrick}>
      <span class="plaque-title">{t.lastTrick}</span>
      <div class="last-cards">
        {last.cards.map((card) => (
          <MiniCard key={card} card={card} trump={scene.trump} />
        ))}
      </div>
      <span class="last-winner">→ {seatName(scene, last.winner)}</span>
    </section>
  );
}
