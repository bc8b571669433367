import { filyaWords } from "./words";

export function playerName({ name }: { name: string }): string {
  return name || filyaWords().table.bot;
}

/** An organiser's or a newer server's mode still gets a name: its own. */
export function modeWords(mode: string): { name: string; about: string } {
  const modes: Record<string, { name: string; about: string }> = filyaWords().modes;
  return modes[mode] ?? { name: mode, about: "" };
}
