import type { ComponentChildren } from "preact";
import { classes } from "../../../lib/classes";
import type { Command } from "../types";
import type { Live } from "./useMatch";

interface Props {
  live: Live;
  command: Command;
  look?: "gold" | "quiet" | "primary";
  disabled?: boolean;
  children: ComponentChildren;
}

const ONWARD = ["start_focus", "next_question", "give_order", "continue"];

/** A button that sends a command. */
export function Send({ live, command, look, disabled, children }: Props) {
  return (
    <button
      type="button"
      class={classes("button ar-send", look)}
      data-send={command.type}
      data-onward={ONWARD.includes(command.type) || undefined}
      aria-busy={live.pending?.type === command.type}
      disabled={disabled}
      aria-disabled={live.busy}
      onClick={() => live.send(command)}
    >
      {children}
    </button>
  );
}
