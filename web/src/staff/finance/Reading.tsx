import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/forms";
import { Select } from "../../ui/Select";
import { type Answers, isRequired } from "./Question";
import { financeWords } from "./words";

const ROLES = ["reference", "amount", "account", "date", "status"] as const;

interface Props {
  found: Schemas["Reconciliation"];
  answers: Answers;
  compare(given: Answers): void;
}

/** How the file was read, to be put right by hand. */
export function Reading({ found, answers, compare }: Props) {
  const t = financeWords().reconcile;
  const [draft, setDraft] = useState<Answers>({ ...answers, columns: { ...found.columns } });
  const set = (changes: Answers) => setDraft({ ...draft, ...changes });
  const numbers = found.headings.map((_, index) => `${index + 1}`);
  return (
    <section class="sheet stack">
      <h2>{t.reading}</h2>
      {found.skipped_lines.length > 0 && <p>{t.skipped(found.skipped_lines.join(", "))}</p>}
      <Form submit={t.readSo} act={async () => compare(draft)}>
        <div class="filters">
          {ROLES.map((role) => (
            <Select
              key={role}
              label={t.roles[role] ?? role}
              options={isRequired(role) ? numbers : [...numbers, "none"]}
              chosen={draft.columns?.[role] ?? "none"}
              name={(n) => (n === "none" ? t.noColumn : `${n}. ${found.headings[Number(n) - 1]}`)}
              choose={(n) => set({ columns: { ...draft.columns, [role]: n } })}
            />
          ))}
          <Select
            label={t.order}
            options={["", "dmy", "mdy", "ymd"] as const}
            chosen={draft.date_order ?? ""}
            name={(order) => (order ? t.orders[order] : t.asWritten)}
            choose={(order) => set({ date_order: order || undefined })}
          />
          <Select
            label={t.mark}
            options={["", "point", "comma"] as const}
            chosen={draft.decimal_mark ?? ""}
            name={(mark) => (mark ? t.marks[mark] : t.asWritten)}
            choose={(mark) => set({ decimal_mark: mark || undefined })}
          />
          <Field
            label={t.price}
            inputMode="decimal"
            value={draft.price ?? ""}
            onInput={(event) => set({ price: event.currentTarget.value })}
          />
        </div>
      </Form>
    </section>
  );
}
