import { useState } from "preact/hooks";
import { answer, api } from "../api/http";
import { FindPlayer } from "../town/FindPlayer";
import { PersonLink } from "../town/PersonLink";
import type { Person } from "../town/types";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Form } from "../ui/forms";
import { Acts } from "./Acts";
import { Console } from "./Console";
import { staffWords } from "./words";

const MAX_AMOUNT = 1_000_000_000;

export default function GrantsPage() {
  const { grants: t, desks } = staffWords();
  const [payee, setPayee] = useState<Person | null>(null);
  const [receipt, setReceipt] = useState("");

  function granted(amount: number, reference: string) {
    setReceipt(t.done(payee?.name ?? "", amount, reference));
    setPayee(null);
  }

  return (
    <Console title={desks.grants}>
      <section class="sheet stack">
        <p class="small soft">{t.about}</p>
        <FindPlayer submit={t.next} found={setPayee} />
        <div role="status">{receipt && <p class="notice typed">{receipt}</p>}</div>
        {payee && (
          <Dialog title={t.title} close={() => setPayee(null)}>
            <GrantForm payee={payee} granted={granted} />
          </Dialog>
        )}
      </section>
      <section class="sheet stack">
        <h2>{t.latest}</h2>
        <Acts key={receipt} filter={{ action: "grant" }} />
      </section>
    </Console>
  );
}

interface Props {
  payee: Person;
  granted(amount: number, reference: string): void;
}

function GrantForm({ payee, granted }: Props) {
  const t = staffWords().grants;
  const [typed, setTyped] = useState("");
  const [reference, setReference] = useState("");
  const amount = Number(typed);

  async function grant() {
    const body = { account_id: payee.account_id, currency: "gold", amount, reference };
    await answer(api.POST("/v1/staff/books/grants", { body }));
    granted(amount, reference.trim());
  }

  return (
    <Form submit={amount > 0 ? t.submit(amount) : t.title} act={grant}>
      <PersonLink person={payee} />
      <Field
        label={t.amount}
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
        hint={t.referenceHint}
        required
        autocomplete="off"
        spellcheck={false}
        value={reference}
        onInput={(event) => setReference(event.currentTarget.value)}
      />
    </Form>
  );
}
