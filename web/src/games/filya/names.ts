import { npcOf } from "./npcs/cast";
import { npcWords } from "./npcs/words";
import { filyaWords } from "./words";

export function playerName({ name }: { name: string }): string {
  return name || filyaWords().table.bot;
}

/** As `playerName`, but a trial's bot is its character. */
export function nameIn(mode: string, player: { name: string }): string {
  const npc = !player.name && npcOf(mode);
  return npc ? npcWords().cast[npc].name : playerName(player);
}

export const isTournament = (mode: string) => mode.startsWith("tournament_");

/** An organiser's or a newer server's mode still gets a name: its own. */
export function modeWords(mode: string): { name: string; about: string } {
  const modes: Record<string, { name: string; about: string }> = filyaWords().modes;
  return modes[mode] ?? { name: mode, about: "" };
}
