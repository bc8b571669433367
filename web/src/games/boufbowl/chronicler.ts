import type { Chronicler } from "../stall";
import type { Mode } from "./types";
import { boufbowlWords } from "./words";

export default ((match, own) => {
  const detail = own?.detail as { score: number; against: number } | null | undefined;
  const { modes, board } = boufbowlWords();
  return {
    title: modes[match.mode as Mode].name,
    outcome: detail ? `${detail.score}–${detail.against}` : undefined,
    seatName: (seat) => seat.name || board.bot,
  };
}) satisfies Chronicler;
