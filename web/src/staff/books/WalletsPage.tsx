import { useState } from "preact/hooks";
import { useResource } from "../../api/resource";
import { wordRefusal } from "../../i18n/refusals";
import { navigate } from "../../lib/router";
import type { PageProps } from "../../shell/routes";
import { Field } from "../../ui/Field";
import { Await } from "../../ui/states";
import { Console } from "../Console";
import { walletAddress } from "../desks";
import { staffWords } from "../words";
import { findHolders, HOUSE, useQuery } from "./parts";
import { Wallet } from "./Wallet";
import { booksWords } from "./words";

export default function WalletsPage({ id }: PageProps) {
  const t = booksWords();
  const named = useQuery().get("name") ?? "";
  const house = t.house[id?.replace(/%3a/i, ":") ?? ""];
  const asked = id || named;
  const [times, setTimes] = useState(0);
  return (
    <Console title={staffWords().desks.wallets}>
      <Finder key={named} named={named} found={() => setTimes(times + 1)} />
      {house && <Wallet key={id} account={decodeURIComponent(id)} title={house} />}
      {!house && asked && <Found key={`${asked} ${times}`} name={asked} />}
      {!asked && (
        <section class="sheet stack">
          <h2>{t.wallet.house}</h2>
          <div class="row">
            {HOUSE.map((account) => (
              <a key={account} class="button quiet" href={walletAddress(account)}>
                {t.house[account]}
              </a>
            ))}
          </div>
        </section>
      )}
    </Console>
  );
}

function Finder({ named, found }: { named: string; found(): void }) {
  const t = booksWords().wallet;
  const [name, setName] = useState(named);

  function onSubmit(event: Event) {
    event.preventDefault();
    navigate(`/staff/wallets?${new URLSearchParams({ name })}`);
    found();
  }

  return (
    <form class="sheet books-ask" onSubmit={onSubmit}>
      <Field
        label={t.name}
        required
        autocomplete="off"
        maxLength={200}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {staffWords().find}
      </button>
    </form>
  );
}

function Found({ name }: { name: string }) {
  const t = booksWords();
  const found = useResource(name, () => findHolders(name));
  if (found.error && !found.data) {
    return (
      <p class="notice problem" role="alert">
        {wordRefusal(found.error, { ACCOUNT_NOT_FOUND: t.wallet.nobody })}
      </p>
    );
  }
  return (
    <Await of={found}>
      {({ holders: [holder, ...others] }) =>
        holder && (
          <>
            {others.length > 0 && (
              <div class="notice">
                <p>{t.wallet.namesakes}</p>
                {others.map((other) => (
                  <a key={other.account_id} href={walletAddress(other.account_id)}>
                    {other.name}
                  </a>
                ))}
              </div>
            )}
            <Wallet account={holder.account_id} title={holder.name || t.deleted} holder={holder} />
          </>
        )
      }
    </Await>
  );
}
