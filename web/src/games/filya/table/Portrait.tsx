import { Avatar } from "../../../ui/Avatar";
import { npcOf } from "../npcs/cast";
import { NpcFace } from "../npcs/NpcFace";
import type { Look, Player } from "../types";

export function Portrait({ mode, player, look }: { mode: string; player: Player; look?: Look }) {
  const npc = player.bot && npcOf(mode);
  if (npc) return <NpcFace npc={npc} />;
  return <Avatar name={player.name} outfit={look?.outfit} bot={player.bot || look?.automated} />;
}
