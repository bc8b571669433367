import { useState } from "preact/hooks";
import { Refused } from "../../api/refused";
import type { Schemas } from "../../api/types";
import { wordRefusal } from "../../i18n/refusals";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/forms";
import { dayName } from "./calendar";
import { financeWords } from "./words";

/** What the accountant has said about a file. */
export type Answers = Pick<Schemas["ReconcileRequest"], "date_order" | "decimal_mark" | "price"> & {
  columns?: Schemas["PaymentColumns"];
};

type Order = NonNullable<Answers["date_order"]>;

const QUESTIONS = ["WHICH_COLUMN", "WHICH_DATE_ORDER", "WHICH_DECIMAL_MARK", "WHICH_PRICE"];

export const isQuestion = (error: unknown): error is Refused =>
  error instanceof Refused && QUESTIONS.includes(error.reason);

export const isRequired = (role: string) => role === "reference" || role === "amount";

interface Props {
  question: Refused;
  answer(given: Answers): void;
}

/** No answer is chosen beforehand: a guess that is clicked through would be a silent misreading. */
export function Question({ question, answer }: Props) {
  const t = financeWords().reconcile;
  const [price, setPrice] = useState("");
  return (
    <section class="sheet stack">
      <h2>{t.question}</h2>
      <p class="typed" role="alert">
        {wordRefusal(question)}
      </p>
      {question.reason === "WHICH_PRICE" ? (
        <Form submit={t.again} act={async () => answer({ price })}>
          <Field
            label={t.price}
            hint={t.priceHint}
            inputMode="decimal"
            required
            value={price}
            onInput={(event) => setPrice(event.currentTarget.value)}
          />
        </Form>
      ) : (
        <div class="row">
          {choices(question).map(([label, given]) => (
            <button key={label} type="button" class="button typed" onClick={() => answer(given)}>
              {label}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

function choices({ reason, params }: Refused): [string, Answers][] {
  const t = financeWords().reconcile;
  if (reason === "WHICH_DATE_ORDER")
    return (params.orders as Order[]).map((date_order, index) => [
      `${dayName((params.days as string[])[index] ?? "")} (${t.orders[date_order]})`,
      { date_order },
    ]);
  if (reason === "WHICH_DECIMAL_MARK")
    return (["point", "comma"] as const).map((decimal_mark) => [
      t.marks[decimal_mark],
      { decimal_mark },
    ]);
  const role = String(params.role);
  const column = (label: string, name: string): [string, Answers] => [
    label,
    { columns: { [role]: name } },
  ];
  return [
    ...(params.headings as string[]).map((text, n) => column(`${n + 1}. ${text}`, `${n + 1}`)),
    ...(isRequired(role) ? [] : [column(t.noColumn, "none")]),
  ];
}
