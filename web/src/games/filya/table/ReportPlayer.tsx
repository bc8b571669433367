import { ReportButton } from "../../../staff/ReportButton";
import { myId } from "../../../town/state";
import type { Player } from "../types";

/** Nothing for a bot, or for the viewer himself. */
export function ReportPlayer({ player }: { player: Player }) {
  if (player.bot || player.account_id === myId()) return null;
  return <ReportButton kind="player" id={player.account_id} />;
}
