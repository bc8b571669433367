import { useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { useAction } from "../../api/useAction";
import { useRequestId } from "../../api/useRequestId";
import { navigate } from "../../lib/router";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { Problem } from "../../ui/states";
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
  const [open, setOpen] = useState(false);
  const [name, setName] = useState("");
  const [subject, setSubject] = useState(answering ? replySubject(answering) : "");
  const [text, setText] = useState("");
  const { busy, error, run } = useAction();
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
    <>
      <button
        type="button"
        class={primary ? "button primary" : "button"}
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {open && (
        <Dialog title={t.write} close={() => setOpen(false)}>
          <form
            class="stack"
            onSubmit={(event) => {
              event.preventDefault();
              void run(send);
            }}
          >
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
            <Problem error={error} />
            <button type="submit" class="button primary" aria-disabled={busy}>
              {t.send}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
