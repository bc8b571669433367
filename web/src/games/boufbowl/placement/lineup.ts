import { Refused } from "../../../api/refused";
import { sameCell } from "../pitch/hexes";
import type { Cell, Player, Spot, StartZone } from "../types";

const holds = ({ cells }: StartZone, wanted: Cell) => cells.some((cell) => sameCell(cell, wanted));

/** Puts a player on a zone's cell. Whoever had that zone takes his old place, or the bench. */
export function placed(spots: Spot[], player: number, cell: Cell, zones: StartZone[]): Spot[] {
  const zone = zones.find((each) => holds(each, cell));
  const ousted = zone && spots.find((spot) => holds(zone, spot.cell));
  if (!ousted) return spots;
  return spots.map((spot) => {
    if (spot === ousted) return { player, cell };
    return spot.player === player ? { ...spot, player: ousted.player } : spot;
  });
}

/** Why a substitute cannot come on, in the server's own terms. */
export function objection(spots: Spot[], entering: Player, players: Player[], mostInRole: number) {
  const { name, role, hp } = entering;
  if (!hp) return new Refused("PLAYER_OUT", { name, rule: "C05" });
  if (spots.filter(({ player }) => players[player]?.role === role).length > mostInRole)
    return new Refused("ROLE_LIMIT", { name, rule: "C01", role, max: mostInRole });
}
