import { useRef, useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { Refused } from "../../api/refused";
import type { Schemas } from "../../api/types";
import { useAction } from "../../api/useAction";
import { base64Of } from "../../lib/base64";
import { address } from "../../lib/router";
import { Field } from "../../ui/Field";
import { Loading, Problem } from "../../ui/states";
import { Console } from "../Console";
import { staffWords } from "../words";
import { daysIn, PeriodFields, useZone } from "./calendar";
import { Findings } from "./Findings";
import { type Answers, isQuestion, Question } from "./Question";
import { Reading } from "./Reading";
import { financeWords } from "./words";

const MAX_MIB = 4;

export default function ReconcilePage() {
  return (
    <Console title={staffWords().desks.reconcile}>
      <Reconciler />
    </Console>
  );
}

function Reconciler() {
  const t = financeWords().reconcile;
  const zone = useZone();
  const [days, setDays] = useState(daysIn(address.value));
  const [daysApart, setDaysApart] = useState("1");
  const [file, setFile] = useState<{ name: string; saved: Blob } | null>(null);
  const [answers, setAnswers] = useState<Answers>({});
  const [found, setFound] = useState<Schemas["Reconciliation"] | null>(null);
  const { busy, error, run } = useAction();
  const picker = useRef<HTMLInputElement>(null);
  const outcome = useRef<HTMLDivElement>(null);

  async function send(saved: Blob, given: Answers) {
    setAnswers(given);
    setFound(null);
    outcome.current?.focus();
    const body = { ...days, ...given, zone, days_apart: Number(daysApart) };
    const request = { body: { ...body, file: await base64Of(saved) } };
    setFound(await answer(api.POST("/v1/staff/books/reconciliations", request)));
  }

  async function take(chosen: File) {
    setFound(null);
    setFile(null);
    if (chosen.size > MAX_MIB * 2 ** 20) throw new Refused("PAYMENTS_TOO_LARGE", { max: MAX_MIB });
    if (chosen.size === 0) throw new Refused("NO_PAYMENTS");
    // A copy, since the browser will not read a file again once it has changed on the disk.
    const saved = new Blob([await chosen.arrayBuffer()]);
    setFile({ name: chosen.name, saved });
    await send(saved, {});
  }

  const compare = (given: Answers) => file && void run(() => send(file.saved, given));
  const amend = (more: Answers) =>
    compare({ ...answers, ...more, columns: { ...answers.columns, ...more.columns } });
  const unreadRole = error instanceof Refused && String(error.params.role);

  return (
    <>
      <form
        class="sheet stack"
        onSubmit={(event) => {
          event.preventDefault();
          compare(answers);
        }}
      >
        <p class="small soft">{t.about}</p>
        <PeriodFields days={days} change={setDays} />
        <p class="small soft">{t.period}</p>
        <Field
          label={t.daysApart}
          type="number"
          inputMode="numeric"
          min={0}
          max={366}
          required
          value={daysApart}
          onInput={(event) => setDaysApart(event.currentTarget.value)}
        />
        <div class="row">
          <button
            type="button"
            class={file ? "button" : "button primary"}
            onClick={() => picker.current?.click()}
          >
            {t.choose}
          </button>
          {file && (
            <>
              <button type="submit" class="button primary" aria-disabled={busy}>
                {t.again}
              </button>
              <span class="typed">{file.name}</span>
            </>
          )}
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ currentTarget: input }) => {
              const chosen = input.files?.[0];
              // So that the same file, once mended, can be chosen again.
              if (chosen) void run(() => take(chosen)).then(() => (input.value = ""));
            }}
          />
        </div>
      </form>
      <div ref={outcome} tabIndex={-1} class="stack console-body">
        {busy && <Loading />}
        {isQuestion(error) ? (
          <Question question={error} answer={amend} />
        ) : (
          <Problem error={error}>
            {(unreadRole === "status" || unreadRole === "date") && (
              <button
                type="button"
                class="button"
                onClick={() => amend({ columns: { [unreadRole]: "none" } })}
              >
                {t.leaveColumn}
              </button>
            )}
            {Object.keys(answers).length > 0 && (
              <button type="button" class="button" onClick={() => compare({})}>
                {t.forget}
              </button>
            )}
          </Problem>
        )}
        {found && (
          <>
            <Findings found={found} />
            <Reading found={found} answers={answers} compare={compare} />
          </>
        )}
      </div>
    </>
  );
}
