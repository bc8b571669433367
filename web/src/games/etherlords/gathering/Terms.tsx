import { formatDay, formatNumber } from "../../../i18n/format";
import { useUsual } from "../hub/campaigns";
import { HUB } from "../hub/Frame";
import { formatMinutes } from "../hub/minutes";
import { amounts } from "../names";
import { FOLDED } from "../setup/numbers";
import { setupWords } from "../setup/words";
import type { Resources, View } from "../types";
import { etherlordsWords } from "../words";
import { gatheringWords } from "./words";

const written = (value: number | Resources) =>
  typeof value === "number" ? formatNumber(value) : amounts(value) || "0";

/** What a player agrees to, with the numbers that are not the usual ones. */
export function Terms({ view }: { view: View }) {
  const t = gatheringWords().terms;
  const { settings } = view;
  const usual = useUsual().data ?? settings;
  const time = (minutes: number) => (minutes ? formatMinutes(minutes) : "");
  const unusual = Object.values(FOLDED)
    .flat()
    .filter((name) => written(settings[name]) !== written(usual[name]));
  const sentences = [
    t.length(settings.turns, settings.width, settings.height),
    t.pace(time(settings.turn_minutes)),
    settings.duels === "automatic" ? t.automatic : t.reported(time(settings.duel_minutes)),
    view.master_plays ? t.masterPlays : t.masterRuns,
    ...(view.closes_at ? [t.lapses(formatDay(view.closes_at))] : []),
  ];
  return (
    <section class="sheet stack el-gathering-terms">
      <h2>{t.title}</h2>
      <ul>
        {sentences.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      {unusual.length > 0 && (
        <>
          <h3>{t.unusual}</h3>
          <ul>
            {unusual.map((name) => (
              <li key={name}>
                {etherlordsWords().pair(setupWords().settings[name], written(settings[name]))}{" "}
                <span class="soft">{t.usually(written(usual[name]))}</span>
              </li>
            ))}
          </ul>
        </>
      )}
      <a class="button" href={`${HUB}/rules`}>
        {t.rules}
      </a>
    </section>
  );
}
