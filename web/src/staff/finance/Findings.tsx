import { useState } from "preact/hooks";
import type { Currency, Schemas } from "../../api/types";
import { Money } from "../../ui/Money";
import { entryAddress } from "../desks";
import { dayName } from "./calendar";
import { Figures } from "./Figures";
import { saveDiscrepancies } from "./sheets";
import { financeWords } from "./words";

type Discrepancy = Schemas["Discrepancy"];

const SHOWN_AT_ONCE = 50;

export function Findings({ found }: { found: Schemas["Reconciliation"] }) {
  const { reconcile: t, saveCsv, firstListed } = financeWords();
  const { discrepancies, discrepancy_count: count } = found;
  const gold = (amount: number) => <Money amount={amount} currency="gold" />;
  return (
    <>
      <section class="sheet stack">
        <div role="alert">
          <h2 class={count ? "loss" : "gain"}>{count ? t.disagree(count) : t.agree}</h2>
        </div>
        <Figures
          label={t.totals}
          heads={[`${dayName(found.first_day)} – ${dayName(found.last_day)}`, t.totals]}
          rows={[
            { label: t.rows, cells: [found.rows] },
            { label: t.matched, cells: [found.matched] },
            { label: t.cancelled, cells: [found.cancelled] },
            { label: t.paid, cells: [gold(Number(found.paid_gold))] },
            { label: t.granted, cells: [gold(found.granted_gold)] },
          ]}
        />
        {count > discrepancies.length && <p class="soft">{firstListed(discrepancies.length)}</p>}
        {count > 0 && (
          <p>
            <button type="button" class="button" onClick={() => saveDiscrepancies(found)}>
              {saveCsv}
            </button>
          </p>
        )}
      </section>
      {[...new Set(discrepancies.map(({ kind }) => kind))].map((kind) => (
        <Group key={kind} kind={kind} own={discrepancies.filter((each) => each.kind === kind)} />
      ))}
    </>
  );
}

function Group({ kind, own }: { kind: Discrepancy["kind"]; own: Discrepancy[] }) {
  const t = financeWords().reconcile;
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const [title, advice] = t.kinds[kind];
  return (
    <section class="sheet stack fin-group">
      <h3>
        {title} <span class="tag bad">{own.length}</span>
      </h3>
      <p class="small soft">{advice}</p>
      <ul class="lines bare-list">
        {own.slice(0, shown).map((each, index) => (
          <Sides key={index} of={each} />
        ))}
      </ul>
      {own.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + 4 * SHOWN_AT_ONCE)}>
          {t.more}
        </button>
      )}
    </section>
  );
}

function Sides({ of: { reference, payments, grant } }: { of: Discrepancy }) {
  const { reconcile: t, deleted } = financeWords();
  const facts = (...parts: (string | false)[]) =>
    parts.map((part) => (part ? ` · ${part}` : "")).join("");
  return (
    <li class="act">
      <strong class="typed">{reference}</strong>
      {payments.map(({ line, gold, account, day, status }) => (
        <p key={line} class="small">
          <span class="soft">{t.line(line)}</span> · <Money amount={Number(gold)} currency="gold" />
          {facts(account, day && dayName(day), status)}
        </p>
      ))}
      {grant && (
        <p class="small">
          {/* In a tab of its own, so that the file and its answers stay here. */}
          <a href={entryAddress(grant.entry_id)} target="_blank" rel="noopener">
            {t.entry(grant.entry_id)}
          </a>{" "}
          · <Money amount={grant.amount} currency={grant.currency as Currency} />
          {facts(
            grant.name || deleted,
            dayName(grant.day),
            grant.reference !== reference && grant.reference,
          )}
        </p>
      )}
    </li>
  );
}
