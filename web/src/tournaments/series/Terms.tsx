import type { Mode } from "../../api/types";
import type { Ruleset } from "../../games/filya/types";
import { formatDuration } from "../../i18n/format";
import { Prizes } from "../Prizes";
import type { Format } from "../types";
import { tournamentWords } from "../words";

export function Terms({ format, mode, rules }: { format: Format; mode: Mode; rules: Ruleset }) {
  const t = tournamentWords().terms;
  return (
    <section class="sheet stack">
      <h2>{t.title}</h2>
      <Prizes format={format} />
      <ul class="terms">
        <li>{t.deals(format.matches)}</li>
        <li>{t.money(mode.stake, rules.tournament.silver_times)}</li>
        <li>{t.scoring(rules.experience)}</li>
        <li>
          {t.ties} {mode.team_size > 1 && t.partners}
        </li>
        <li>{t.dropped(format.replays)}</li>
        {format.house_budget > 0 && <li>{t.houseBots(formatDuration(format.house_wait_ms))}</li>}
        {format.bot_accounts && <li>{t.botAccounts}</li>}
        <li>{t.closing}</li>
      </ul>
    </section>
  );
}
