import type { ComponentChildren } from "preact";
import { useAction } from "../../../api/useAction";
import { DialogButton, Form } from "../../../ui/forms";
import { Problem } from "../../../ui/states";
import type { Command } from "../types";
import type { Live } from "./useCampaign";

/** A button that acts at once, with its refusal beside it. */
export function Act({ act, children }: { act(): Promise<unknown>; children: ComponentChildren }) {
  const { busy, error, run } = useAction();
  return (
    <>
      <button type="button" class="button" aria-disabled={busy} onClick={() => run(act)}>
        {children}
      </button>
      <Problem error={error} />
    </>
  );
}

interface Props {
  live: Live;
  command: Command;
  label: string;
  follows: string;
  quiet?: boolean;
}

/** A command that first says what will follow. Its dialog closes if the turn moves on beneath it. */
export function Confirmed({ live, command, label, follows, quiet }: Props) {
  return (
    <DialogButton key={JSON.stringify(command)} label={label} quiet={quiet}>
      {(close) => (
        <Form submit={label} act={() => live.send(command).then(close)}>
          <p>{follows}</p>
        </Form>
      )}
    </DialogButton>
  );
}
