import { useState } from "preact/hooks";
import { wallet } from "../account/player";
import { answer, api } from "../api/http";
import { type Currency, whole } from "../api/types";
import { useAction } from "../api/useAction";
import { useRequestId } from "../api/useRequestId";
import { words } from "../i18n/words";
import { Choices } from "../ui/Choices";
import { Field } from "../ui/Field";
import { Problem } from "../ui/states";
import { CURRENCIES } from "./currencies";

export function TopUp() {
  const t = words().wallet;
  const [currency, setCurrency] = useState<Currency>("silver");
  const [typed, setTyped] = useState("1000");
  const { busy, error, run } = useAction();
  const withId = useRequestId();

  function onSubmit(event: Event) {
    event.preventDefault();
    const topUp = (id: string) =>
      answer(api.POST("/v1/test/top-ups", { body: { id, currency, amount: Number(typed) } }));
    void run(async () => wallet.set(whole(await withId(currency + typed, topUp))));
  }

  return (
    <form class="sheet stack" onSubmit={onSubmit}>
      <h2>{t.topUp.title}</h2>
      <Choices
        label={t.currency}
        choices={CURRENCIES}
        chosen={currency}
        name={(choice) => t.currencies[choice]}
        choose={setCurrency}
      />
      <Field
        label={t.topUp.amount}
        type="number"
        required
        min={1}
        max={1_000_000_000}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Problem error={error} />
      <button type="submit" class="button" aria-disabled={busy}>
        {t.topUp.submit}
      </button>
    </form>
  );
}
