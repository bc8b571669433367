import type { Params } from "../../../api/refused";
import { grammar } from "../../../i18n/grammar";

const { number, count } = grammar("en");

type Titled = [title: string, about: string];
const titled = (title: string, about: string): Titled => [title, about];

const roles: Record<string, string> = {
  reference: "Reference",
  amount: "Amount",
  account: "Player",
  date: "Date",
  status: "Status",
};
const expected: Record<string, string> = {
  reference:
    "Each payment needs a reference, of up to 128 characters and not rounded by a spreadsheet.",
  amount: "An amount must be a number, with the decimal mark of the other lines.",
  date: "A date must be whole, with day and month in the order of the other lines.",
  status: "A status must say paid, refunded or failed.",
};

export default {
  zone: "Time zone",
  firstDay: "First day",
  lastDay: "Last day",
  saveCsv: "Save as CSV",
  deleted: "A deleted account",
  firstListed: (listed: number) => `Only the first ${number(listed)} are listed.`,
  close: {
    month: "Month",
    soFar: "This month is not over. These are its figures so far.",
    summary: "Money in play",
    about:
      "Money in play is all that lies outside the house. A source brings some out of the house, and a sink takes some back. The last three lines say where the closing balance lies.",
    figures: {
      opening: "Opening balance",
      sources: "Sources",
      sinks: "Sinks",
      closing: "Closing balance",
      in_wallets: "In wallets",
      debt: "Debts",
      staked: "Staked",
      prizes: "Prizes paid",
    },
    movements: "Movements",
    balanceByDay: "At each day’s end",
    flowsByDay: "Sources and sinks by day",
    entries: "Entries",
    amount: "Amount",
    house: "House accounts",
    contest: "Contest",
    winners: "Winners",
    total: "Total",
    noPrizes: "No prize was paid.",
    debts: "Debts at the month’s end",
    player: "Player",
    noDebts: "Nobody is in debt.",
    owed: (debtors: number, silver: number) =>
      `${count(debtors, { one: "# player owes", other: "# players owe" })} ${number(silver)} silver.`,
    sheetHeads: ["Section", "Item", "Currency", "Amount"],
    kinds: {
      welcome: "Welcome gifts",
      grant: "Grants",
      top_up: "Test top-ups",
      exchange: "Gold exchanges",
      reward: "Rewards",
      prize: "Prizes",
      purchase: "Purchases",
      stake: "Bots’ stakes",
      settlement: "Settlements",
      refund: "Stakes returned",
      transfer: "Transfers",
      adjustment: "Adjustments",
      reversal: "Reversals",
      chargeback: "Chargebacks",
    } as Record<string, string>,
  },
  reconcile: {
    about:
      "Compares your payment provider’s CSV with the grants of gold, by their references. Nothing is changed, and the file is not kept.",
    period: "The days whose grants the file should hold. Left empty, they are the file’s own.",
    daysApart: "Days allowed between a payment and its grant",
    choose: "Choose a file…",
    again: "Compare again",
    question: "A question about the file",
    leaveColumn: "Leave this column out",
    forget: "Forget my answers",
    roles,
    noColumn: "None",
    order: "Order of dates",
    orders: { dmy: "day first", mdy: "month first", ymd: "year first" },
    mark: "Decimal mark",
    marks: { point: "Point: 1,234.50", comma: "Comma: 1.234,50" },
    asWritten: "Automatic",
    price: "Price of one gold",
    priceHint: "In the file’s money, such as 0.99. Give 1 if the amounts are gold.",
    reading: "How the file was read",
    skipped: (lines: string) => `Lines taken for titles, notes or totals: ${lines}.`,
    readSo: "Read it this way",
    agree: "The file and the ledger agree",
    disagree: (found: number) => count(found, { one: "# discrepancy", other: "# discrepancies" }),
    totals: "Total",
    rows: "Rows read",
    matched: "Payments that match",
    cancelled: "Cancelled on both sides",
    paid: "Paid for, less refunds",
    granted: "Granted, less those undone",
    line: (line: number) => `Line ${line}`,
    entry: (entry: number) => `Entry ${entry}`,
    more: "Show more",
    sheetHeads: [
      "Discrepancy",
      "Reference",
      "Line",
      "Gold paid for",
      "Payer",
      "Paid on",
      "Entry",
      "Granted",
      "Currency",
      "Player",
      "Granted on",
    ],
    kinds: {
      missing_grant: titled("Paid, but not granted", "Grant the gold under this reference."),
      missing_payment: titled(
        "Granted, but not paid",
        "Look for the payment in the next or the previous file. If there is none, reverse the grant.",
      ),
      doubled_payment: titled(
        "Twice in the file",
        "A reference is granted once. Ask the provider whether the player was charged twice.",
      ),
      doubled_grant: titled(
        "Granted twice",
        "This grant repeats another, under a different spelling. Reverse it.",
      ),
      different_amount: titled(
        "Different amount",
        "Reverse the grant. Then grant the right amount, with /2 after the reference.",
      ),
      different_account: titled(
        "Different player",
        "Reverse the grant. Then grant to the right player, with /2 after the reference.",
      ),
      different_date: titled(
        "Different date",
        "The payment and its grant may fall in different months.",
      ),
      different_reference: titled(
        "Reference spelt differently",
        "Only case, spaces or leading zeros differ. Do not grant it again.",
      ),
      reversed: titled(
        "Reversed, but still paid",
        "Refund the player, or grant again with /2 after the reference.",
      ),
      charged_back: titled(
        "Charged back, but still paid",
        "The file shows no refund. It may come in a later one.",
      ),
      refunded: titled("Refunded, but still granted", "Charge the grant back."),
    },
  },
  exports: {
    format: "Format",
    formats: {
      csv: titled("CSV", "One row for each posting, for any spreadsheet or program."),
      xlsx: titled(
        "XLSX",
        "A workbook. A large one is built for minutes before it starts to come.",
      ),
      journal: titled(
        "hledger",
        "A journal with opening balances, which hledger checks as it reads.",
      ),
    },
    period: "Both days are included. Leave them empty for the whole of the books.",
    account: "Account",
    all: "All",
    onePlayer: "One player",
    name: "Player’s name",
    submit: "Export",
    running: "Exporting. Stay on this page until the file is saved.",
    received: (megabytes: number) => `${number(megabytes)} MB so far`,
    stop: "Stop",
    saved: (name: string) => `Saved as ${name}.`,
    latest: "Latest exports",
  },
  refusals: {
    INVALID_MONTH: "Choose a month between 2000 and 2199.",
    INVALID_DAY: "Choose days between 2000 and 2199.",
    INVALID_PERIOD: "The period ends before it begins.",
    UNKNOWN_TIME_ZONE: "The server does not know this time zone.",
    MONTH_NOT_BEGUN: "This month has not begun in this time zone.",
    STILL_SUMMING: (p: Params) =>
      `The ledger has about ${number(Number(p.entries))} entries still to sum. Try again shortly.`,
    WHICH_COLUMN: (p: Params) => `Which column is “${roles[String(p.role)]}”?`,
    WHICH_DATE_ORDER: (p: Params) => `Line ${p.line} has the date ${p.value}. Which day is that?`,
    WHICH_DECIMAL_MARK: (p: Params) =>
      `Line ${p.line} has the amount ${p.value}. Which is the file’s decimal mark?`,
    WHICH_PRICE: (p: Params) =>
      `Line ${p.line} has the amount ${p.value}, which looks like money. What does one gold cost?`,
    WHICH_PERIOD: "The file has no dates. Give its first and last day, then compare again.",
    INVALID_PRICE: "A price is a number above zero, such as 0.99.",
    NOT_A_CSV: "This is not a CSV file. In your spreadsheet, save it as CSV.",
    NO_PAYMENTS: "The file holds no payment.",
    PAYMENTS_TOO_LARGE: (p: Params) => `The file is over ${p.max} MiB. Split it by period.`,
    TOO_MANY_PAYMENTS: (p: Params) =>
      `The file has over ${number(Number(p.max))} rows. Split it by period.`,
    TOO_MANY_GRANTS: (p: Params) =>
      `The period has over ${number(Number(p.max))} grants. Choose a shorter one.`,
    UNREADABLE_ROW: (p: Params) =>
      `Line ${p.line} does not fit the headings. Look for a quote that is not closed, or a separator in a cell that has no quotes.`,
    UNKNOWN_ZONE_IN_HEADING:
      "The dates’ heading names a time zone that is not known. Write it as (Europe/London) or (UTC+1).",
    UNREADABLE_CELL: (p: Params) =>
      `Line ${p.line}: “${p.value}” cannot be read. ${expected[String(p.role)]}`,
    MIXED_CURRENCIES: (p: Params) =>
      `Line ${p.line}: “${p.value}” is in another currency than the lines before it. Give each currency a file of its own.`,
    TOO_MANY_EXPORTS: "Other exports are running. Try again when one has ended.",
    WORKBOOK_TOO_LARGE: (p: Params) =>
      `A workbook takes ${number(Number(p.max))} postings at most. Choose fewer days, or CSV.`,
    DOWNLOAD_BROKEN: "The download broke off, and nothing was saved. Try again.",
  },
};
