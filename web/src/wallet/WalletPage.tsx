import { useEffect } from "preact/hooks";
import { wallet } from "../account/player";
import { useShared } from "../api/resource";
import type { Currency, Wallet } from "../api/types";
import { words } from "../i18n/words";
import { classes } from "../lib/classes";
import { site } from "../shell/site";
import { Money } from "../ui/Money";
import { Await } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { CURRENCIES } from "./currencies";
import { Exchange } from "./Exchange";
import { OwnStatement } from "./OwnStatement";
import { TopUp } from "./TopUp";
import "./wallet.css";

export default function WalletPage() {
  const t = words().wallet;
  useTitle(t.title);
  useEffect(() => void wallet.refresh(), []);
  const testMode = useShared(site).data?.test_mode;
  return (
    <div class="page medium">
      <h1 class="sign">{t.title}</h1>
      <Await of={useShared(wallet)}>
        {(held) => (
          <>
            <dl class="balances">
              {CURRENCIES.map((currency) => (
                <Balance key={currency} held={held} currency={currency} />
              ))}
            </dl>
            {held.balances.silver < 0 && (
              <div class="notice">
                <p>{t.debtExplained}</p>
                <a class="button" href="/filya">
                  {t.workItOff}
                </a>
              </div>
            )}
            <div class="wallet-forms">
              <Exchange held={held} />
              {testMode && <TopUp />}
            </div>
            <OwnStatement version={JSON.stringify(held)} />
          </>
        )}
      </Await>
    </div>
  );
}

function Balance({ held, currency }: { held: Wallet; currency: Currency }) {
  const t = words().wallet;
  const amount = held.balances[currency];
  const staked = held.staked[currency];
  return (
    <div class={classes("balance sheet", amount < 0 && "in-debt")}>
      <dt>
        {t.currencies[currency]} {amount < 0 && <span class="tag bad">{t.debt}</span>}
      </dt>
      <dd>
        <Money amount={amount} currency={currency} />
        {staked > 0 && <p class="small soft">{t.staked(staked)}</p>}
      </dd>
    </div>
  );
}
