import { formatDuration, formatTime } from "../../i18n/format";
import { Prizes } from "../Prizes";
import type { Cup, View } from "../types";
import { tournamentWords } from "../words";

export function Terms({ view, cup }: { view: View; cup: Cup }) {
  const {
    terms,
    cup: { rules: t },
  } = tournamentWords();
  const { format, opens_at, closes_at } = view.tournament;
  return (
    <section class="sheet stack">
      <h2>{format.prizes.length > 0 ? terms.title : t.title}</h2>
      <Prizes format={format} />
      <ul class="terms">
        <li>{t.qualifiers(formatTime(opens_at), formatTime(closes_at))}</li>
        <li>{t.points(cup)}</li>
        <li>{t.meetings(cup.scored_meetings)}</li>
        <li>{t.knockout(cup.qualifiers, formatDuration(cup.round_ms))}</li>
        <li>{t.stops}</li>
        <li>{t.absence}</li>
        {format.bot_accounts && <li>{terms.botAccounts}</li>}
      </ul>
    </section>
  );
}
