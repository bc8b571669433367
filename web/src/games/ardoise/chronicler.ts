import type { Chronicler } from "../stall";
import type { Mode } from "./types";
import { ardoiseWords } from "./words";

export default ((match, own) => {
  const tally = own?.detail as { wins: number; losses: number } | null | undefined;
  return {
    title: ardoiseWords().modes[match.mode as Mode].name,
    outcome: tally ? `${tally.wins}–${tally.losses}` : undefined,
  };
}) satisfies Chronicler;
