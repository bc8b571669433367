import type { Currency, Schemas } from "../../api/types";
import { language } from "../../i18n/language";
import { words } from "../../i18n/words";
import { type Cell, csv } from "../../lib/csv";
import { download } from "../../lib/download";
import { booksWords } from "../books/words";
import { financeWords } from "./words";

export const SUMMARY = ["opening", "sources", "sinks", "closing"] as const;
export const WHEREABOUTS = ["in_wallets", "debt", "staked"] as const;

export const currencyName = (currency: string) => words().wallet.currencies[currency as Currency];
export const kindName = (kind: string) => financeWords().close.kinds[kind] ?? kind;
export const houseName = (account: string) => booksWords().house[account] ?? account;

/** French and Russian spreadsheets write decimals with a comma, and so split at semicolons. */
export const wantsSemicolons = () => language.value !== "en";

const save = (name: string, rows: Cell[][]) =>
  download(`kermesse-${name}.csv`, csv(rows, wantsSemicolons() ? ";" : ","), "text/csv");

export function saveClose(close: Schemas["Close"]): void {
  const { close: t, zone } = financeWords();
  const rows: Cell[][] = [t.sheetHeads, [t.month, close.month], [zone, close.zone]];
  const add = (section: string, item: string, currency: string, amount: number) =>
    rows.push([section, item, currencyName(currency), amount]);
  for (const book of close.currencies) {
    const { currency } = book;
    for (const key of [...SUMMARY, ...WHEREABOUTS, "prizes"] as const)
      add(t.summary, t.figures[key], currency, book[key]);
    for (const side of ["source", "sink"] as const)
      for (const { kind, account, amount } of book[`${side}_flows`])
        add(t.figures[`${side}s`], `${kindName(kind)} · ${houseName(account)}`, currency, amount);
    for (const { account, closing } of book.house)
      add(t.house, houseName(account), currency, closing);
  }
  for (const each of close.prizes) add(t.figures.prizes, each.contest, each.currency, each.amount);
  for (const each of close.debts) add(t.debts, each.name || each.account_id, "silver", each.amount);
  save(`close-${close.month}`, rows);
}

export function saveDiscrepancies(found: Schemas["Reconciliation"]): void {
  const t = financeWords().reconcile;
  const rows = found.discrepancies.flatMap(({ kind, reference, payments, grant }) =>
    (payments.length ? payments : [null]).map((paid): Cell[] => [
      t.kinds[kind][0],
      reference,
      paid?.line ?? "",
      paid ? (Number.isInteger(Number(paid.gold)) ? Number(paid.gold) : paid.gold) : "",
      paid?.account ?? "",
      paid?.day ?? "",
      grant?.entry_id ?? "",
      grant?.amount ?? "",
      grant ? currencyName(grant.currency) : "",
      grant ? grant.name || grant.account_id : "",
      grant?.day ?? "",
    ]),
  );
  save(`discrepancies-${found.first_day}`, [t.sheetHeads, ...rows]);
}
