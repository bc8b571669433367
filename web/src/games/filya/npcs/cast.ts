export type Npc = "sheriff" | "mechanic" | "barman" | "abbot" | "elder";

const CAST: Npc[] = ["sheriff", "mechanic", "barman", "abbot", "elder"];

/** The character whom a mode seats against the player, if any. */
export const npcOf = (mode: string) => CAST.find((npc) => mode === `npc_${npc}`);
