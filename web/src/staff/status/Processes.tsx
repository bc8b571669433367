import type { Schemas } from "../../api/types";
import { formatMoment, formatNumber } from "../../i18n/format";
import { statusWords } from "./words";

export function Processes({ processes }: { processes: Schemas["ProcessStatus"][] }) {
  const t = statusWords().processes;
  return (
    <section class="sheet stack">
      <h2>{t.title}</h2>
      <ul class="bare-list processes">
        {processes.map((each) => (
          <li key={each.name + each.instance}>
            <p class="row apart">
              <strong>{each.name}</strong>
              <span class={`tag ${each.state === "ready" ? "good" : "bad"}`}>
                {t.states[each.state as keyof typeof t.states]}
              </span>
            </p>
            <p class="small">
              {t.use(
                formatNumber(each.cpu_percent),
                formatNumber(Math.round(each.memory_bytes / 2 ** 20)),
              )}
            </p>
            <p class="small soft">
              {each.instance} · {each.version}
            </p>
            <p class="small soft">{t.since(formatMoment(each.started_at))}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
