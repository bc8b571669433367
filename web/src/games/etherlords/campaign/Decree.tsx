import { Confirmed } from "../../../ui/Act";
import type { Command } from "../types";
import type { Live } from "./useCampaign";

interface Props {
  live: Live;
  command: Command;
  label: string;
  follows: string;
  quiet?: boolean;
}

/** A command that first says what will follow. Its dialog closes if the turn moves on beneath it. */
export function Decree({ live, command, label, follows, quiet = false }: Props) {
  return (
    <Confirmed
      key={JSON.stringify(command)}
      label={label}
      quiet={quiet}
      act={() => live.send(command)}
    >
      <p>{follows}</p>
    </Confirmed>
  );
}
