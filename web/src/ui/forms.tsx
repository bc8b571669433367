import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../api/useAction";
import { Dialog } from "./Dialog";
import { Problem } from "./states";

interface FormProps {
  submit: string;
  act(): Promise<unknown>;
  children?: ComponentChildren;
}

/** A form whose refusal is worded above its button, and leaves its fields as they are. */
export function Form({ submit, act, children }: FormProps) {
  const { busy, error, run } = useAction();

  function onSubmit(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    void run(act);
  }

  return (
    <form class="stack" onSubmit={onSubmit}>
      {children}
      <Problem error={error} />
      <button type="submit" class="button primary" aria-disabled={busy}>
        {submit}
      </button>
    </form>
  );
}

interface Props {
  label: string;
  /** The dialog's, when it is not the label. */
  title?: string;
  quiet?: boolean;
  children(close: () => void): ComponentChildren;
}

/** A button that opens a dialog, whose contents start afresh each time. */
export function DialogButton({ label, title = label, quiet = false, children }: Props) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" class={quiet ? "button quiet" : "button"} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={title} close={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
