import { useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import type { Schemas } from "../../api/types";
import { useAction } from "../../api/useAction";
import { Field } from "../../ui/Field";
import { Money } from "../../ui/Money";
import { Await, Problem } from "../../ui/states";
import { CURRENCIES } from "../../wallet/currencies";
import { Statement } from "../../wallet/Statement";
import { holds, recordAddress, walletAddress } from "../desks";
import { staffWords } from "../words";
import { AdjustButton, Receipt } from "./Adjust";
import { AdjustmentCard, readAdjustments } from "./AdjustmentCard";
import { Posting, zone } from "./parts";
import { booksWords } from "./words";

type Balances = Schemas["Balances"] | null;

interface Props {
  account: string;
  title: string;
  /** None for the house. */
  holder?: Schemas["Holder"];
}

const readBalances = (account: string, at?: number) =>
  answer(
    api.GET("/v1/staff/books/accounts/{account}/balances", {
      params: { path: { account }, query: { at } },
    }),
  );

export function Wallet({ account, title, holder }: Props) {
  const t = booksWords().wallet;
  const [latest, setLatest] = useState<Schemas["Adjustment"] | null>(null);
  const version = `${account} ${latest?.number} ${latest?.state}`;
  const held = useResource(version, () => readBalances(account));
  const waiting = useResource(version, () => readAdjustments({ account_id: account }));
  return (
    <>
      <section class="sheet stack books">
        <div class="row apart">
          <h2>{title}</h2>
          {holder?.name && <AdjustButton accountId={account} name={title} done={setLatest} />}
        </div>
        {holder && (
          <p class="small soft">
            {holder.former_names.length > 0 &&
              `${staffWords().record.formerNames(holder.former_names.join(", "))} · `}
            {t.id(account)}
          </p>
        )}
        <Await of={held}>
          {({ balances, staked }) => (
            <>
              <Held balances={balances} />
              {holder && CURRENCIES.some((currency) => staked?.[currency]) && (
                <p class="row">
                  <a href={`/staff/escrows?account=${account}`}>{t.staked}</a>
                  {CURRENCIES.filter((currency) => staked?.[currency]).map((currency) => (
                    <Money key={currency} amount={staked?.[currency] ?? 0} currency={currency} />
                  ))}
                </p>
              )}
            </>
          )}
        </Await>
        <Receipt of={latest} />
        <PastBalance account={account} />
        <p class="row small">
          <a href={`/staff/postings?account=${account}`}>{t.search}</a>
          {holder && holds("support") && <a href={recordAddress(holder)}>{t.record}</a>}
          {holder?.owner_id && <a href={walletAddress(holder.owner_id)}>{t.owner}</a>}
        </p>
      </section>
      {Boolean(waiting.data?.adjustments.length) && (
        <section class="sheet stack books">
          <h2>{t.waiting}</h2>
          <ul class="lines bare-list">
            {waiting.data?.adjustments.map((each) => (
              <AdjustmentCard key={each.number} adjustment={each} decided={setLatest} />
            ))}
          </ul>
        </section>
      )}
      <Statement
        class="books"
        version={version}
        read={(query) =>
          answer(
            api.GET("/v1/staff/books/accounts/{account}/statement", {
              params: { path: { account }, query },
            }),
          )
        }
      >
        {(line) => <Posting line={line} />}
      </Statement>
    </>
  );
}

function Held({ balances }: { balances: Balances }) {
  return (
    <p class="books-amounts">
      {CURRENCIES.map((currency) => (
        <Money key={currency} amount={balances?.[currency] ?? 0} currency={currency} />
      ))}
    </p>
  );
}

function PastBalance({ account }: { account: string }) {
  const t = booksWords().wallet;
  const [typed, setTyped] = useState("");
  const [then, setThen] = useState<Balances>(null);
  const { busy, error, run } = useAction();

  function onSubmit(event: Event) {
    event.preventDefault();
    const at = Math.max(1, new Date(typed).getTime());
    void run(async () => setThen((await readBalances(account, at)).balances));
  }

  return (
    <details>
      <summary>{t.past}</summary>
      <form class="books-ask" onSubmit={onSubmit}>
        <Field
          label={t.moment}
          hint={booksWords().zone(zone())}
          type="datetime-local"
          step={1}
          max="9999-12-31T23:59"
          required
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setThen(null);
          }}
        />
        <button type="submit" class="button" aria-disabled={busy}>
          {t.show}
        </button>
      </form>
      <Problem error={error} />
      <div role="status">{then && <Held balances={then} />}</div>
    </details>
  );
}
