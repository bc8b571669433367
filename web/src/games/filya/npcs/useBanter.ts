import { useEffect } from "preact/hooks";
import type { Scene } from "../table/scene";
import { npcOf } from "./cast";
import { npcWords } from "./words";

/** The character speaks as the deal opens, and once each of these tricks is gathered. */
const AFTER_TRICKS = [3, 5, 7];

export function useBanter(scene: Scene, say: (seat: number, text: string) => void): void {
  const gathered = scene.tricks.reduce((sum, tricks) => sum + tricks, 0);
  useEffect(() => {
    const npc = npcOf(scene.mode);
    if (!npc) return;
    const { greeting, during } = npcWords().cast[npc];
    const line = gathered === 0 ? greeting : during[AFTER_TRICKS.indexOf(gathered)];
    if (line)
      say(
        scene.players.findIndex((player) => player.bot),
        line,
      );
  }, [gathered]);
}
