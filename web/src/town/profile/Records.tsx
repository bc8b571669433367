import type { Schemas } from "../../api/types";
import { Poster } from "../../games/Poster";
import { gameName, stalls } from "../../games/registry";
import { formatNumber } from "../../i18n/format";
import { words } from "../../i18n/words";
import { townWords } from "../words";

type GameRecord = Schemas["GameRecord"];

/** What a player has done in each game. */
export function Records({ games, isMine }: { games: GameRecord[]; isMine: boolean }) {
  const shown = stalls.flatMap((stall) => games.filter(({ game }) => game === stall.game));
  return (
    <section class="sheet stack">
      <h2>{words().home.games}</h2>
      <ul class="records bare-list">
        {shown.map((record) => (
          <OneRecord key={record.game} {...record} />
        ))}
      </ul>
      {isMine && <a href="/history">{words().history.title}</a>}
    </section>
  );
}

function OneRecord({ game, matches, wins, draws, distinctions }: GameRecord) {
  const t = townWords().records;
  const tally = [t.matches(matches), t.wins(wins), ...(draws > 0 ? [t.draws(draws)] : [])];
  return (
    <li class="note">
      <Poster game={game} small />
      <span>
        <strong>{gameName(game)}</strong>
        <span class="small soft">{matches > 0 ? tally.join(" · ") : t.none}</span>
        {distinctions.map(({ kind, number, text }) => (
          <span key={kind} class="small typed">
            {t.distinctions[kind]?.(text || formatNumber(number))}
          </span>
        ))}
      </span>
    </li>
  );
}
