import { useState } from "preact/hooks";
import { answer, api } from "../api/http";
import type { Currency, StatementLine } from "../api/types";
import { isMatchId, matchAddress } from "../games/addresses";
import { formatMoment } from "../i18n/format";
import { words } from "../i18n/words";
import { Choices } from "../ui/Choices";
import { Money } from "../ui/Money";
import { PagedList } from "../ui/PagedList";
import { CURRENCIES } from "./currencies";
import { reasonOf } from "./reasons";

/** `version` changes when the wallet does, which brings the newest lines in. */
export function Statement({ version }: { version: string }) {
  const t = words().wallet;
  const [shown, setShown] = useState<Currency | "all">("all");

  async function load(page_token: string | undefined) {
    const query = { currency: shown === "all" ? undefined : shown, page_size: 20, page_token };
    const page = await answer(api.GET("/v1/wallet/statement", { params: { query } }));
    return { items: page.lines, next: page.next_page_token };
  }

  return (
    <section class="sheet stack statement">
      <div class="row apart">
        <h2>{t.statement.title}</h2>
        <Choices
          label={t.currency}
          choices={["all", ...CURRENCIES]}
          chosen={shown}
          name={(choice) => (choice === "all" ? t.statement.all : t.currencies[choice])}
          choose={setShown}
        />
      </div>
      <PagedList key={shown + version} load={load} empty={t.statement.empty}>
        {(line) => <Line line={line} />}
      </PagedList>
    </section>
  );
}

function Line({ line }: { line: StatementLine }) {
  const t = words().wallet;
  const reason = reasonOf(line);
  return (
    <li>
      <div>
        {isMatchId(line.reference) ? <a href={matchAddress(line.reference)}>{reason}</a> : reason}
        <p class="small soft">{formatMoment(line.at)}</p>
      </div>
      <div class="end">
        <Money amount={line.amount} currency={line.currency as Currency} signed />
        <p class="small soft">{t.statement.balance(line.balance)}</p>
      </div>
    </li>
  );
}
