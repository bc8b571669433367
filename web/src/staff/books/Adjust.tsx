import { useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import type { Currency, Schemas } from "../../api/types";
import { useRequestId } from "../../api/useRequestId";
import { MAX_REASON } from "../../conduct/types";
import { words } from "../../i18n/words";
import { Choices } from "../../ui/Choices";
import { Field } from "../../ui/Field";
import { DialogButton, Form } from "../../ui/forms";
import { Money } from "../../ui/Money";
import { Select } from "../../ui/Select";
import { TextBox } from "../../ui/TextBox";
import { CURRENCIES } from "../../wallet/currencies";
import { aboutPlayer, partyName } from "./parts";
import { booksWords } from "./words";

const MAX_AMOUNT = 1_000_000_000;
const ACTS = {
  refund: { cause: "refund", sign: 1 },
  goodwill: { cause: "goodwill", sign: 1 },
  credit: { cause: "correction", sign: 1 },
  debit: { cause: "correction", sign: -1 },
};
type Act = keyof typeof ACTS;

interface Props {
  accountId: string;
  name: string;
  /** The charge that is to be refunded. */
  charge?: Schemas["PostedLine"];
  done(adjustment: Schemas["Adjustment"]): void;
}

export function AdjustButton(props: Props) {
  const t = booksWords().adjust;
  return (
    <DialogButton label={props.charge ? t.refund : t.open} title={t.title(props.name)}>
      {(close) => <AdjustForm {...props} close={close} />}
    </DialogButton>
  );
}

function AdjustForm({ accountId, charge, done, close }: Props & { close(): void }) {
  const t = booksWords().adjust;
  const [act, setAct] = useState<Act>("refund");
  const [chosen, setChosen] = useState((charge?.currency ?? "silver") as Currency);
  const [typed, setTyped] = useState(charge ? String(-charge.amount) : "");
  const [reference, setReference] = useState(charge?.reference ?? "");
  const [reason, setReason] = useState("");
  const withId = useRequestId();
  const allowance = useResource(accountId, () =>
    answer(
      api.GET("/v1/staff/books/accounts/{account_id}/allowance", {
        params: { path: { account_id: accountId } },
      }),
    ),
  ).data;

  const { cause, sign } = ACTS[act];
  const currencies = CURRENCIES.filter((each) => each !== "gold" || sign < 0);
  const currency = currencies.includes(chosen) ? chosen : "silver";
  const left = allowance?.left?.[currency];
  const waits = left !== undefined && Number(typed) > left;

  async function send() {
    const amount = sign * Number(typed);
    const asked = { account_id: accountId, currency, amount, cause, reason, reference };
    const adjust = (id: string) =>
      answer(api.POST("/v1/staff/books/adjustments", { body: { id, ...asked } }));
    done(await withId(JSON.stringify(asked), adjust).catch(aboutPlayer));
    close();
  }

  return (
    <Form submit={waits ? t.ask : sign < 0 ? t.take : t.pay} act={send}>
      <Select
        label={t.what}
        options={Object.keys(ACTS) as Act[]}
        chosen={act}
        name={(each) => t.acts[each]}
        choose={setAct}
      />
      <Choices
        label={words().wallet.currency}
        choices={currencies}
        chosen={currency}
        name={(each) => words().wallet.currencies[each]}
        choose={setChosen}
      />
      <Field
        label={t.amount}
        hint={left === undefined ? undefined : t.left(left)}
        type="number"
        inputMode="numeric"
        min={1}
        max={MAX_AMOUNT}
        required
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Field
        label={t.reference}
        autocomplete="off"
        spellcheck={false}
        value={reference}
        onInput={(event) => setReference(event.currentTarget.value)}
      />
      <TextBox label={booksWords().reason} value={reason} change={setReason} max={MAX_REASON} />
    </Form>
  );
}

/** What came of the adjustment that was just asked for or decided. */
export function Receipt({ of }: { of: Schemas["Adjustment"] | null }) {
  const t = booksWords().adjustments;
  return (
    <div role="status">
      {of && (
        <div class={of.state === "refused" ? "notice problem" : "notice"}>
          <p>
            {t.number(of.number)} · {partyName(of.party)} ·{" "}
            <Money amount={of.amount} currency={of.currency as Currency} signed /> ·{" "}
            {t.states[of.state]}
          </p>
        </div>
      )}
    </div>
  );
}
