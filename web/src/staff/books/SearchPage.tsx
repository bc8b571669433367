import { useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { Refused } from "../../api/refused";
import { useResource } from "../../api/resource";
import { formatMoment } from "../../i18n/format";
import { words } from "../../i18n/words";
import { navigate } from "../../lib/router";
import { Field } from "../../ui/Field";
import { Select } from "../../ui/Select";
import { Await } from "../../ui/states";
import { CURRENCIES } from "../../wallet/currencies";
import { Console } from "../Console";
import { staffWords } from "../words";
import { findHolders, kindName, Posting, useQuery, zone } from "./parts";
import { booksWords } from "./words";

/** As typed. It is kept in the address, so that Back and a copied link find the same list. */
type Filter = Partial<
  Record<"account" | "kind" | "reference" | "currency" | "least" | "most" | "from" | "to", string>
>;

export default function SearchPage() {
  const query = useQuery();
  const [times, setTimes] = useState(0);
  const filter: Filter = Object.fromEntries(query);

  function ask(draft: Filter) {
    const given = Object.entries(draft).filter(([, value]) => value);
    navigate(`/staff/postings?${new URLSearchParams(given)}`);
    setTimes(times + 1);
  }

  return (
    <Console title={staffWords().desks.postings}>
      <Filters key={String(query)} filter={filter} ask={ask} />
      <section class="sheet stack books">
        <Results key={`${query} ${times}`} filter={filter} />
      </section>
    </Console>
  );
}

function Filters({ filter, ask }: { filter: Filter; ask(draft: Filter): void }) {
  const t = booksWords().search;
  const [draft, setDraft] = useState(filter);
  const bound = (key: keyof Filter) => ({
    value: draft[key] ?? "",
    autocomplete: "off",
    onInput: (event: { currentTarget: { value: string } }) =>
      setDraft({ ...draft, [key]: event.currentTarget.value }),
  });
  const currencies: Record<string, string> = words().wallet.currencies;

  function onSubmit(event: Event) {
    event.preventDefault();
    ask(draft);
  }

  return (
    <form class="sheet stack" onSubmit={onSubmit}>
      <div class="filters books-filters">
        <Field label={t.account} {...bound("account")} />
        <Field label={booksWords().reference} spellcheck={false} {...bound("reference")} />
        <Select
          label={t.kind}
          options={["", ...Object.keys(booksWords().kinds)]}
          chosen={draft.kind ?? ""}
          name={(kind) => (kind ? kindName(kind) : t.any)}
          choose={(kind) => setDraft({ ...draft, kind })}
        />
        <Select
          label={words().wallet.currency}
          options={["", ...CURRENCIES] as string[]}
          chosen={draft.currency ?? ""}
          name={(currency) => currencies[currency] ?? t.any}
          choose={(currency) => setDraft({ ...draft, currency })}
        />
        <Field label={t.least} type="number" inputMode="numeric" min={1} {...bound("least")} />
        <Field label={t.most} type="number" inputMode="numeric" min={1} {...bound("most")} />
        <Field label={t.from} type="date" max="9999-12-31" {...bound("from")} />
        <Field label={t.to} type="date" max="9999-12-31" {...bound("to")} />
      </div>
      <div class="row apart">
        <button type="submit" class="button">
          {staffWords().find}
        </button>
        <p class="small soft">
          {t.about} {booksWords().zone(zone())}
        </p>
      </div>
    </form>
  );
}

function Results({ filter, pageToken }: { filter: Filter; pageToken?: string }) {
  const t = booksWords().search;
  const page = useResource(pageToken ?? "", () => search(filter, pageToken));
  const [continued, setContinued] = useState(false);
  return (
    <Await of={page}>
      {({ lines, next_page_token: next, searched_back_to: backTo }) => (
        <>
          {lines.length > 0 && (
            <ul class="lines bare-list">
              {lines.map((line, index) => (
                <Posting key={index} line={line} />
              ))}
            </ul>
          )}
          {lines.length === 0 && !next && <p class="empty">{pageToken ? t.noMore : t.none}</p>}
          {next && continued && <Results filter={filter} pageToken={next} />}
          {next && !continued && (
            <>
              {backTo > 0 && <p role="status">{t.backTo(formatMoment(backTo))}</p>}
              <button type="button" class="button" onClick={() => setContinued(true)}>
                {backTo > 0 ? t.further : words().states.more}
              </button>
            </>
          )}
        </>
      )}
    </Await>
  );
}

async function search(filter: Filter, page_token: string | undefined) {
  const query = {
    account: await accountOf(filter.account?.trim()),
    kind: filter.kind,
    reference: filter.reference,
    currency: filter.currency,
    min_amount: filter.least ? Number(filter.least) : undefined,
    max_amount: filter.most ? Number(filter.most) : undefined,
    since: midnight(filter.from, 0),
    before: midnight(filter.to, 1),
    page_token,
  };
  return answer(api.GET("/v1/staff/books/postings", { params: { query } }));
}

async function accountOf(typed: string | undefined) {
  if (!typed || typed.includes(":")) return typed;
  const [first, other] = (await findHolders(typed)).holders;
  if (other && first?.account_id !== typed) throw new Refused("SEVERAL_HOLDERS");
  return first?.account_id;
}

function midnight(day: string | undefined, daysLater: number) {
  if (!day) return undefined;
  const moment = new Date(`${day}T00:00`);
  return Math.max(1, moment.setDate(moment.getDate() + daysLater));
}
