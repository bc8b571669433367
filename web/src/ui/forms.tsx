import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../api/useAction";
import { words } from "../i18n/words";
import { classes } from "../lib/classes";
import { Dialog } from "./Dialog";
import { Problem } from "./states";

interface FormProps {
  submit: string;
  act(): Promise<unknown>;
  cancel?(): void;
  children?: ComponentChildren;
}

/** A form whose refusal is worded above its button, and leaves its fields as they are. */
export function Form({ submit, act, cancel, children }: FormProps) {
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
      <div class={cancel ? "row" : "stack"}>
        <button type="submit" class="button primary" aria-disabled={busy}>
          {submit}
        </button>
        {cancel && (
          <button type="button" class="button" onClick={cancel}>
            {words().states.cancel}
          </button>
        )}
      </div>
    </form>
  );
}

interface Props {
  label: string;
  /** The dialog's, when it is not the label. */
  title?: string;
  quiet?: boolean;
  paint?: "primary" | "gold";
  children(close: () => void): ComponentChildren;
}

/** A button that opens a dialog, whose contents start afresh each time. */
export function DialogButton({ label, title = label, quiet, paint, children }: Props) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button
        type="button"
        class={classes("button", quiet && "quiet", paint)}
        onClick={() => setOpen(true)}
      >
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
