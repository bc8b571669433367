import { useState } from "preact/hooks";
import { useRequestId } from "../api/useRequestId";
import { MAX_REASON } from "../conduct/types";
import { DialogButton, Form } from "../ui/forms";
import { TextBox } from "../ui/TextBox";
import { staffWords } from "./words";

interface Props {
  label: string;
  /** What confirming will do. */
  about?: string;
  /** What the box is called. */
  asks: string;
  initial?: string;
  max?: number;
  send(text: string, requestId: string): Promise<unknown>;
}

/** A decision that takes one text. */
export function ReasonButton(props: Props) {
  return (
    <DialogButton label={props.label}>
      {(close) => <Reason {...props} close={close} />}
    </DialogButton>
  );
}

function Reason({
  about,
  asks,
  initial = "",
  max = MAX_REASON,
  send,
  close,
}: Props & { close(): void }) {
  const [text, setText] = useState(initial);
  const withId = useRequestId();
  return (
    <Form
      submit={staffWords().confirm}
      act={() => withId(text, (id) => send(text, id)).then(close)}
    >
      {about && <p>{about}</p>}
      <TextBox label={asks} value={text} change={setText} max={max} />
    </Form>
  );
}
