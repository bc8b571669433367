import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useRequestId } from "../api/useRequestId";
import { MAX_REASON, type SanctionKind } from "../conduct/types";
import { conductWords } from "../conduct/words";
import { language } from "../i18n/language";
import { Choices } from "../ui/Choices";
import { DialogButton, Form } from "../ui/forms";
import { Select } from "../ui/Select";
import { TextBox } from "../ui/TextBox";
import { staffWords } from "./words";

const UNITS = { minute: 60_000, hour: 3_600_000, day: 86_400_000 };
const TERMS = [
  [10, "minute"],
  [1, "hour"],
  [6, "hour"],
  [1, "day"],
  [3, "day"],
  [7, "day"],
  [30, "day"],
  [365, "day"],
] as const;
const FOR_EVER = 0;

export interface Sentence {
  kind: SanctionKind;
  reason: string;
  duration_ms?: number;
  permanent?: boolean;
}

interface Props {
  name: string;
  send(sentence: Sentence, requestId: string): Promise<unknown>;
  /** Further fields. */
  children?: ComponentChildren;
}

export function SentenceButton(props: Props) {
  const t = staffWords().sentence;
  return (
    <DialogButton label={t.open} title={t.title(props.name)}>
      {(close) => <SentenceForm {...props} close={close} />}
    </DialogButton>
  );
}

function SentenceForm({ send, children, close }: Props & { close(): void }) {
  const t = staffWords().sentence;
  const [kind, setKind] = useState<SanctionKind>("mute");
  const [term, setTerm] = useState(UNITS.hour);
  const [reason, setReason] = useState("");
  const withId = useRequestId();
  const terms = new Map(
    TERMS.map(([amount, unit]) => [
      amount * UNITS[unit],
      amount.toLocaleString(language.value, { style: "unit", unit, unitDisplay: "long" }),
    ]),
  );
  if (kind === "ban") terms.set(FOR_EVER, t.forEver);
  const permanent = term === FOR_EVER;
  const sentence = { kind, reason, ...(permanent ? { permanent } : { duration_ms: term }) };

  function choose(chosen: SanctionKind) {
    setKind(chosen);
    if (permanent) setTerm(UNITS.hour);
  }

  return (
    <Form
      submit={permanent ? t.submitForEver : t.submit[kind]}
      act={() => withId(JSON.stringify(sentence), (id) => send(sentence, id)).then(close)}
    >
      <Choices
        label={t.kind}
        choices={["mute", "jail", "ban"] as const}
        chosen={kind}
        name={(choice) => conductWords().kinds[choice]}
        choose={choose}
      />
      <p class="small soft">{permanent ? t.effects.forEver : t.effects[kind]}</p>
      <Select
        label={t.term}
        options={[...terms.keys()]}
        chosen={term}
        name={(ms) => terms.get(ms) ?? ""}
        choose={setTerm}
      />
      <TextBox label={t.reason} value={reason} change={setReason} max={MAX_REASON} />
      {children}
    </Form>
  );
}
