import { useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { useRequestId } from "../../api/useRequestId";
import { navigate } from "../../lib/router";
import { Field } from "../../ui/Field";
import { DialogButton, Form } from "../../ui/forms";
import { TextBox } from "../../ui/TextBox";
import { findPlayer } from "../FindPlayer";
import type { Letter, Person } from "../types";
import { townWords } from "../words";

const MAX_SUBJECT = 100;
const MAX_TEXT = 2000;

interface Props {
  label: string;
  primary?: boolean;
  to?: Person;
  answering?: Letter;
}

function replySubject({ subject }: Letter): string {
  const { re } = townWords().mail;
  return [...(subject.startsWith(re) ? subject : re + subject)].slice(0, MAX_SUBJECT).join("");
}

/** A button, and the letter that it opens. Closing the sheet keeps what was typed. */
export function Compose({ label, primary, to, answering }: Props) {
  const t = townWords().mail;
  const [name, setName] = useState("");
  const [subject, setSubject] = useState(answering ? replySubject(answering) : "");
  const [text, setText] = useState("");
  const withId = useRequestId();

  async function send() {
    const { account_id } = to ?? (await findPlayer(name));
    const letter = { account_id, subject, text, reply_to: answering?.letter_id };
    const sent = await withId(JSON.stringify(letter), (id) =>
      answer(api.POST("/v1/letters", { body: { id, ...letter } })),
    );
    navigate(`/town/mail/${sent.letter_id}`);
  }

  return (
    <DialogButton label={label} title={t.write} paint={primary ? "primary" : undefined}>
      {() => (
        <Form submit={t.send} act={send}>
          <Field
            label={t.to}
            required
            autocomplete="off"
            readOnly={Boolean(to)}
            value={to?.name ?? name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <Field
            label={t.subject}
            required
            autocomplete="off"
            value={subject}
            onInput={(event) => setSubject(event.currentTarget.value)}
          />
          <TextBox label={t.text} value={text} change={setText} max={MAX_TEXT} rows={6} />
        </Form>
      )}
    </DialogButton>
  );
}
