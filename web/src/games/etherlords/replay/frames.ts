import type { Scenery } from "../map/atlas";
import { heroesOf } from "../names";
import type { Duel, Nation, Report, Settings, Territory } from "../types";

export interface Frame extends Scenery {
  turn: number;
  territories: Territory[];
  scores: Record<string, number>;
  duels: Duel[];
  reports: Report[];
}

/** The world after a turn, from the map at the start and the reports that stand. 0 is the start. */
export function frameAt(
  start: Territory[],
  standing: Report[],
  turn: number,
  settings: Settings,
): Frame {
  const owners = new Map<number, Nation>();
  for (const report of standing)
    if (report.turn <= turn)
      for (const { territory } of report.claimed) owners.set(territory, report.nation);
  const reports = standing.filter((report) => report.turn === turn);
  const journeys = reports.flatMap(({ heroes }) => heroes);
  // A duel between heroes is in the reports of both. It is taken from that of its first.
  const duels = reports.flatMap(({ nation, duels }) =>
    duels.filter(({ one }) => one.hero && heroesOf(nation).includes(one.hero)),
  );
  const atHome = start.flatMap(({ number, home, owner }) =>
    home && owner ? heroesOf(owner).map((hero) => ({ hero, territory: number, level: 1 })) : [],
  );
  return {
    turn,
    reports,
    duels,
    scores: reports[0]?.scores ?? {},
    territories: start.map((territory) => {
      const owner = owners.get(territory.number);
      return owner ? { ...territory, owner, native: 0 } : territory;
    }),
    pieces:
      turn === 0
        ? atHome
        : journeys.map(({ hero, territory, army, weak_turns }) => ({
            hero,
            territory,
            level: Math.max(0, army - (weak_turns ? settings.defeat_penalty : 0)),
            weak: weak_turns > 0,
          })),
    arrows: journeys
      .filter(({ origin, reached }) => origin !== reached)
      .map(({ hero, origin, reached, outcome }) => ({
        hero,
        from: origin,
        to: reached,
        fights: outcome === "attacked",
      })),
    marks: duels.map(({ territory }) => ({ territory, kind: "duel" })),
  };
}
