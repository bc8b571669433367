import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import type { Schemas } from "../../../api/types";
import { formatMoment } from "../../../i18n/format";
import type { Mode } from "../types";
import { ardoiseWords } from "../words";
import { dayName, monthName } from "./periods";

const SHOWN = 12;

function told({ kind, of, place, wins, losses }: Schemas["Highlight"]): string {
  const t = ardoiseWords();
  if (kind === "run") return t.feed.run(t.modes[of as Mode].name, wins, losses);
  return kind === "day" ? t.feed.day(place, dayName(of)) : t.feed.season(place, monthName(of));
}

export function Feed() {
  const t = ardoiseWords().feed;
  const feed = useResource("feed", () => answer(api.GET("/v1/ardoise/feed")), {
    pollMs: () => 60_000,
  });
  if (!feed.data?.highlights.length) return null;
  return (
    <section class="sheet stack">
      <h2>{t.title}</h2>
      <ul class="lines bare-list ar-feed">
        {feed.data.highlights.slice(0, SHOWN).map((highlight, index) => (
          <li key={index}>
            <p>
              <strong>{highlight.name || t.somebody}</strong> · {told(highlight)}
            </p>
            <span class="small soft">{formatMoment(highlight.at)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
