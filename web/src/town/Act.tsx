import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../api/useAction";
import { wordRefusal } from "../i18n/refusals";
import { classes } from "../lib/classes";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import { townWords } from "./words";

interface Props {
  act(): Promise<unknown>;
  look?: "primary" | "quiet" | "gold";
  children: ComponentChildren;
}

/** A button that asks the server for something, with the refusal beside it. */
export function Act({ act, look, children }: Props) {
  const { busy, error, run } = useAction();
  return (
    <>
      <button
        type="button"
        class={classes("button", look)}
        aria-disabled={busy}
        onClick={() => run(act)}
      >
        {children}
      </button>
      {Boolean(error) && (
        <span class="refusal small loss" role="alert">
          {wordRefusal(error)}
        </span>
      )}
    </>
  );
}

interface ConfirmedProps {
  label: string;
  act(): Promise<unknown>;
  quiet?: boolean;
  /** What will happen, and any fields. */
  children: ComponentChildren;
}

/** A button for what cannot be undone: it explains first. */
export function Confirmed({ label, act, quiet = true, children }: ConfirmedProps) {
  const [open, setOpen] = useState(false);
  const { busy, error, run } = useAction();
  const close = () => setOpen(false);

  function onSubmit(event: Event) {
    event.preventDefault();
    void run(() => act().then(close));
  }

  return (
    <>
      <button
        type="button"
        class={classes("button", quiet && "quiet")}
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {open && (
        <Dialog title={label} close={close}>
          <form class="stack" onSubmit={onSubmit}>
            {children}
            <Problem error={error} />
            <div class="row">
              <button type="submit" class="button primary" aria-disabled={busy}>
                {label}
              </button>
              <button type="button" class="button" onClick={close}>
                {townWords().cancel}
              </button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}
