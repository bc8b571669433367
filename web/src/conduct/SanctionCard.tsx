import type { ComponentChildren } from "preact";
import { formatMoment } from "../i18n/format";
import type { Sanction, SanctionKind } from "./types";
import { conductWords } from "./words";
import "./conduct.css";

interface Props {
  sanction: Sanction;
  /** Whom it binds, where that is not plain. */
  who?: ComponentChildren;
  /** What can be done about it. */
  children?: ComponentChildren;
}

function term({ in_force, lifted_at, ends_at }: Sanction): string {
  const t = conductWords().sanction;
  if (lifted_at) return t.lifted(formatMoment(lifted_at));
  if (!ends_at) return t.forEver;
  return (in_force ? t.until : t.ended)(formatMoment(ends_at));
}

export function SanctionCard({ sanction, who, children }: Props) {
  const t = conductWords();
  const { appeal, imposed_by } = sanction;
  return (
    <li class="case">
      {who}
      <p class="row">
        <span class={sanction.in_force ? "tag bad" : "tag"}>
          {t.kinds[sanction.kind as SanctionKind]}
        </span>
        <strong>{term(sanction)}</strong>
      </p>
      <p class="typed quoted">{sanction.reason}</p>
      <p class="small soft">
        {t.sanction.imposed(formatMoment(sanction.imposed_at))}
        {imposed_by?.name && ` · ${imposed_by.name}`}
      </p>
      {appeal && (
        <>
          <strong>{t.appeal.made(formatMoment(appeal.at))}</strong>
          <p class="typed quoted">{appeal.text}</p>
          {appeal.answered_at ? (
            <>
              <strong>{appeal.granted ? t.appeal.granted : t.appeal.rejected}</strong>
              <p class="typed quoted">{appeal.answer}</p>
            </>
          ) : (
            <p class="small soft">{t.appeal.waiting}</p>
          )}
        </>
      )}
      {children}
    </li>
  );
}
