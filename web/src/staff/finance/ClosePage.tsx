import { useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import type { Currency, Schemas } from "../../api/types";
import { formatNumber } from "../../i18n/format";
import { words } from "../../i18n/words";
import { address, navigate } from "../../lib/router";
import { useStore } from "../../lib/store";
import { Chart } from "../../ui/Chart";
import { Choices } from "../../ui/Choices";
import { Money } from "../../ui/Money";
import { Select } from "../../ui/Select";
import { Await } from "../../ui/states";
import { Console } from "../Console";
import { walletAddress } from "../desks";
import { staffWords } from "../words";
import { monthAfter, monthIn, monthName, shortDay, useZone, ZoneSelect } from "./calendar";
import { Figures } from "./Figures";
import { currencyName, houseName, kindName, SUMMARY, saveClose, WHEREABOUTS } from "./sheets";
import { financeWords } from "./words";

type Close = Schemas["Close"];

const MONTHS_OFFERED = 120;

export default function ClosePage() {
  return (
    <Console title={staffWords().desks.close}>
      <Month />
    </Console>
  );
}

function Month() {
  const t = financeWords().close;
  const [month, zone] = [monthIn(useStore(address)), useZone()];
  const [currency, setCurrency] = useState("silver");
  // The server's calendar may be ahead of the browser's.
  const [latest, setLatest] = useState(new Date().toISOString().slice(0, 7));
  const close = useResource(`${month} ${zone}`, async () => {
    const query = { month, zone };
    const closed = await answer(api.GET("/v1/staff/books/close", { params: { query } }));
    if (closed.month > latest) setLatest(closed.month);
    return closed;
  });
  const chosen = month || close.data?.month || latest;
  const months = Array.from({ length: MONTHS_OFFERED }, (_, back) => monthAfter(latest, -back));
  return (
    <>
      <section class="sheet filters">
        <Select
          label={t.month}
          options={[...new Set([...months, chosen])]}
          chosen={chosen}
          name={monthName}
          choose={(each) => navigate(`/staff/close?month=${each}`, { replace: true })}
        />
        <ZoneSelect />
      </section>
      <Await of={close}>
        {(closed) => (
          <>
            <Summary close={closed} />
            <section class="sheet stack">
              <h2>{t.movements}</h2>
              <Choices
                label={words().wallet.currency}
                choices={closed.currencies.map((book) => book.currency)}
                chosen={currency}
                name={currencyName}
                choose={setCurrency}
              />
              {closed.currencies
                .filter((book) => book.currency === currency)
                .map((book) => (
                  <Movements key="book" book={book} />
                ))}
            </section>
            <Prizes close={closed} />
            <Debts close={closed} />
          </>
        )}
      </Await>
    </>
  );
}

function Summary({ close }: { close: Close }) {
  const t = financeWords().close;
  const { desks } = staffWords();
  return (
    <section class="sheet stack">
      <h2 class="fin-month">{monthName(close.month)}</h2>
      {!close.is_over && <p class="notice">{t.soFar}</p>}
      <Figures
        wide
        label={t.summary}
        heads={[t.summary, ...close.currencies.map((book) => currencyName(book.currency))]}
        rows={[...SUMMARY, ...WHEREABOUTS].map((key) => ({
          label: `${SIGNS[key] ?? ""}${t.figures[key]}`,
          cells: close.currencies.map((book) => book[key]),
          strong: key === "closing",
        }))}
      />
      <p class="small soft">{t.about}</p>
      <div class="row">
        <button type="button" class="button" onClick={() => saveClose(close)}>
          {financeWords().saveCsv}
        </button>
        {(["reconcile", "exports"] as const).map((desk) => (
          <a key={desk} class="button quiet" href={`/staff/${desk}?month=${close.month}`}>
            {desks[desk]}
          </a>
        ))}
      </div>
    </section>
  );
}

const SIGNS: Record<string, string> = {
  sources: "+\u00a0",
  sinks: "−\u00a0",
  closing: "=\u00a0",
  debt: "−\u00a0",
  staked: "+\u00a0",
};

function Movements({ book }: { book: Schemas["CurrencyClose"] }) {
  const t = financeWords().close;
  const series = (key: "sources" | "sinks" | "closing") => ({
    name: t.figures[key],
    values: book.days.map((day) => day[key]),
  });
  const axes = {
    xs: book.days.map(({ day }) => Date.parse(day)),
    formatX: shortDay,
    formatTick: (tick: number) => formatNumber(tick, { compact: true }),
    whole: true,
  };
  const flows = (side: "source" | "sink") =>
    book[`${side}_flows`].length > 0 && (
      <Figures
        label={t.figures[`${side}s`]}
        heads={[t.figures[`${side}s`], t.entries, t.amount]}
        rows={book[`${side}_flows`].map(({ kind, account, entries, amount }) => ({
          label: (
            <>
              {kindName(kind)} <span class="small soft">· {houseName(account)}</span>
            </>
          ),
          cells: [entries, amount],
        }))}
      />
    );
  return (
    <>
      <div class="fin-pair">
        <Chart {...axes} label={t.balanceByDay} series={[series("closing")]} />
        <Chart
          {...axes}
          kind="bars"
          label={t.flowsByDay}
          series={[series("sources"), series("sinks")]}
        />
      </div>
      {flows("source")}
      {flows("sink")}
      <Figures
        label={t.house}
        heads={[t.house, t.figures.opening, t.figures.closing]}
        rows={book.house.map(({ account, opening, closing }) => ({
          label: houseName(account),
          cells: [opening, closing],
        }))}
      />
    </>
  );
}

function Prizes({ close }: { close: Close }) {
  const t = financeWords().close;
  const money = (amount: number, currency: string) => (
    <Money amount={amount} currency={currency as Currency} />
  );
  return (
    <section class="sheet stack">
      <h2>{t.figures.prizes}</h2>
      {close.prizes.length === 0 ? (
        <p class="soft">{t.noPrizes}</p>
      ) : (
        <Figures
          label={t.figures.prizes}
          heads={[t.contest, t.winners, t.amount]}
          rows={[
            ...close.currencies
              .filter((book) => book.prizes)
              .map(({ prizes, currency }) => ({
                label: t.total,
                cells: ["", money(prizes, currency)],
                strong: true,
              })),
            ...close.prizes.map(({ contest, winners, amount, currency }) => ({
              label: contest && (
                <a href={`/staff/postings?${new URLSearchParams({ reference: contest })}`}>
                  {contest}
                </a>
              ),
              cells: [winners, money(amount, currency)],
            })),
          ]}
        />
      )}
    </section>
  );
}

function Debts({ close }: { close: Close }) {
  const { close: t, deleted, firstListed } = financeWords();
  return (
    <section class="sheet stack">
      <h2>{t.debts}</h2>
      <p class="soft">{close.debtors ? t.owed(close.debtors, close.debt) : t.noDebts}</p>
      {close.debtors > 0 && (
        <Figures
          label={t.debts}
          heads={[t.player, t.amount]}
          rows={close.debts.map(({ account_id, name, amount }) => ({
            label: <a href={walletAddress(account_id)}>{name || deleted}</a>,
            cells: [<Money key="owed" amount={amount} />],
          }))}
        />
      )}
      {close.debtors > close.debts.length && <p class="soft">{firstListed(close.debts.length)}</p>}
    </section>
  );
}
