import type { ComponentChildren } from "preact";
import { useAction } from "../api/useAction";
import { wordRefusal } from "../i18n/refusals";
import { classes } from "../lib/classes";
import { DialogButton, Form } from "./forms";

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
  return (
    <DialogButton label={label} quiet={quiet}>
      {(close) => (
        <Form submit={label} act={() => act().then(close)} cancel={close}>
          {children}
        </Form>
      )}
    </DialogButton>
  );
}
