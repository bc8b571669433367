import { useState } from "preact/hooks";
import { wallet } from "../account/player";
import { answer, api } from "../api/http";
import { type Wallet, whole } from "../api/types";
import { useAction } from "../api/useAction";
import { useRequestId } from "../api/useRequestId";
import { words } from "../i18n/words";
import { Field } from "../ui/Field";
import { Problem } from "../ui/states";

const MOST_GOLD = 1_000_000;

export function Exchange({ held }: { held: Wallet }) {
  const t = words().wallet.exchange;
  const [typed, setTyped] = useState("1");
  const [received, setReceived] = useState(0);
  const { busy, error, run } = useAction();
  const withId = useRequestId();
  const gold = Number(typed);
  const valid = Number.isInteger(gold) && gold >= 1 && gold <= MOST_GOLD;
  const silver = gold * held.silver_per_gold;

  function onSubmit(event: Event) {
    event.preventDefault();
    setReceived(0);
    void run(async () => {
      const exchange = (id: string) =>
        answer(api.POST("/v1/wallet/exchanges", { body: { id, gold } }));
      wallet.set(whole(await withId(typed, exchange)));
      setReceived(silver);
    });
  }

  return (
    <form class="sheet stack" onSubmit={onSubmit}>
      <h2>{t.title}</h2>
      <p class="small soft">{t.rate(held.silver_per_gold)}</p>
      <Field
        label={t.amount}
        type="number"
        required
        min={1}
        max={MOST_GOLD}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Problem error={error} />
      <button type="submit" class="button gold" aria-disabled={busy}>
        {valid ? t.submit(silver) : t.title}
      </button>
      <p class="small gain" role="status">
        {received > 0 && t.done(received)}
      </p>
    </form>
  );
}
