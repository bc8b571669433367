import { matchAddress } from "../games/addresses";
import { playerName } from "../games/filya/names";
import type { View } from "./types";
import { tournamentWords } from "./words";

export function InPlay({ view, title }: { view: View; title: string }) {
  const t = tournamentWords();
  if (view.in_play.length === 0) return null;
  return (
    <section class="sheet stack">
      <h2>{title}</h2>
      <ul class="lines bare-list">
        {view.in_play.map(({ match_id, seats }) => (
          <li key={match_id}>
            <span class="typed">{seats.map(playerName).join(" · ")}</span>
            <a class="button end" href={matchAddress(match_id)}>
              {t.watch}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
