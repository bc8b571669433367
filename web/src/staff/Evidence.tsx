import type { Schemas } from "../api/types";
import { replayAddress } from "../games/addresses";
import { formatMoment } from "../i18n/format";
import { townWords } from "../town/words";
import { staffWords } from "./words";

export function Evidence({ report }: { report: Schemas["Report"] }) {
  const t = staffWords().evidence;
  return (
    <>
      <ol class="exhibits bare-list" aria-label={t.label}>
        {report.evidence.map((exhibit, index) => (
          <li key={index} class={exhibit.reported ? "reported" : undefined}>
            <p class="small soft">
              <strong>{exhibit.author_name || townWords().departed}</strong>
              {[
                t.kinds[exhibit.kind],
                t.scopes[exhibit.scope],
                exhibit.at && formatMoment(exhibit.at),
              ]
                .filter(Boolean)
                .map((fact) => ` · ${fact}`)}
              {exhibit.reported && <span class="unseen"> · {t.reported}</span>}
            </p>
            {exhibit.subject && (
              <p class="typed">
                <strong>{exhibit.subject}</strong>
              </p>
            )}
            <p class="typed">{exhibit.text}</p>
          </li>
        ))}
      </ol>
      {report.kind === "deal" && <a href={replayAddress(report.subject_id)}>{t.replay}</a>}
    </>
  );
}
