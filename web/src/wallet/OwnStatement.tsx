import { answer, api } from "../api/http";
import type { Currency, StatementLine } from "../api/types";
import { isMatchId, matchAddress } from "../games/addresses";
import { formatMoment } from "../i18n/format";
import { words } from "../i18n/words";
import { Money } from "../ui/Money";
import { reasonOf } from "./reasons";
import { Statement } from "./Statement";

export function OwnStatement({ version }: { version: string }) {
  return (
    <Statement
      class="statement"
      version={version}
      read={(query) =>
        answer(api.GET("/v1/wallet/statement", { params: { query: { ...query, page_size: 20 } } }))
      }
    >
      {(line) => <Line line={line} />}
    </Statement>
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
