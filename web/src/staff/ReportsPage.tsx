import { useState } from "preact/hooks";
import { answer, api } from "../api/http";
import type { Schemas } from "../api/types";
import { useAction } from "../api/useAction";
import { useRequestId } from "../api/useRequestId";
import type { ReportKind } from "../conduct/types";
import { formatMoment } from "../i18n/format";
import { PersonLink } from "../town/PersonLink";
import { nameOf } from "../town/words";
import { Problem } from "../ui/states";
import { Console } from "./Console";
import { holds, recordAddress } from "./desks";
import { Evidence } from "./Evidence";
import { Queue } from "./Queue";
import { ReasonButton } from "./ReasonButton";
import { type Sentence, SentenceButton } from "./SentenceButton";
import { staffWords } from "./words";

const MAX_DIVORCE_REASON = 200;

interface Props {
  report: Schemas["Report"];
  decided(): void;
}

export default function ReportsPage() {
  const t = staffWords();
  return (
    <Console title={t.desks.reports}>
      <Queue
        load={async (query) => {
          const page = await answer(api.GET("/v1/staff/reports", { params: { query } }));
          return { items: page.reports, next: page.next_page_token };
        }}
        empty={t.reports.none}
      >
        {(report, decided) => <Report key={report.report_id} report={report} decided={decided} />}
      </Queue>
    </Console>
  );
}

function Report({ report, decided }: Props) {
  const t = staffWords().reports;
  return (
    <li class="case">
      <div class="row apart">
        <PersonLink person={report.accused} href={recordAddress(report.accused)} />
        <span class="tag">{t.kinds[report.kind as ReportKind]}</span>
      </div>
      <Evidence report={report} />
      <p class="small soft">{t.by(nameOf(report.reporter), formatMoment(report.at))}</p>
      {report.comment && <p class="typed quoted">{report.comment}</p>}
      {report.decided_at ? (
        <p>
          <strong>{report.upheld ? t.upheld : t.dismissed}</strong>
          <span class="small soft">
            {` · ${nameOf(report.decided_by)} · ${formatMoment(report.decided_at)}`}
          </span>
        </p>
      ) : (
        <Decision report={report} decided={decided} />
      )}
    </li>
  );
}

function Decision({ report, decided }: Props) {
  const t = staffWords().reports;
  const { busy, error, run } = useAction();
  const withId = useRequestId();
  const [erase, setErase] = useState(true);
  const reported = report.evidence.find((exhibit) => exhibit.reported);
  const erasable = report.kind === "line" && reported?.scope !== "private";

  async function decide(
    id: string,
    body: { upheld?: boolean; erase?: boolean; sentence?: Sentence },
  ) {
    const params = { path: { report_id: report.report_id } };
    await answer(
      api.POST("/v1/staff/reports/{report_id}/decision", { params, body: { id, ...body } }),
    );
    decided();
  }

  async function rewrite(reason: string, id: string) {
    const params = { path: { marriage_id: report.subject_id } };
    await answer(api.PUT("/v1/staff/divorces/{marriage_id}", { params, body: { reason } }));
    await decide(id, { upheld: true });
  }

  const plainly = (label: string, body: { upheld?: boolean; erase?: boolean }) => (
    <button
      type="button"
      class="button"
      aria-disabled={busy}
      onClick={() => run(() => withId(label, (id) => decide(id, body)))}
    >
      {label}
    </button>
  );

  return (
    <>
      <div class="row">
        {holds("moderator") && report.accused?.name && (
          <SentenceButton
            name={report.accused.name}
            send={(sentence, id) => decide(id, { sentence, erase: erasable && erase })}
          >
            {erasable && (
              <label class="tick">
                <input type="checkbox" checked={erase} onChange={() => setErase(!erase)} />
                {t.eraseToo}
              </label>
            )}
          </SentenceButton>
        )}
        {report.kind === "divorce" && holds("inquisitor") && (
          <ReasonButton
            label={t.rewrite}
            asks={t.newReason}
            initial={reported?.text}
            max={MAX_DIVORCE_REASON}
            send={rewrite}
          />
        )}
        {erasable ? plainly(t.erase, { erase: true }) : plainly(t.uphold, { upheld: true })}
        {plainly(t.dismiss, {})}
      </div>
      {report.kind === "divorce" && !holds("inquisitor") && (
        <p class="small soft">{t.inquisitors}</p>
      )}
      <Problem error={error} />
    </>
  );
}
