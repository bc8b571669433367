import { formatNumber } from "../../../i18n/format";
import { plainText } from "../../../lib/csv";
import { amounts, NATIONS, place } from "../names";
import type { Duel, Fighter, Journey, Report, Territory, Winner } from "../types";
import { etherlordsWords } from "../words";

export interface Section {
  heading: string;
  lines: string[];
}

/** How a person's name is written down. */
type Naming = (name: string) => string;
const asItIs: Naming = (name) => name;

export const sideName = (side: Winner | null) =>
  side && side !== "native" ? side : etherlordsWords().native;

/** The level that he fights at, and why. */
export function levelText({ level, weak, outnumbered }: Fighter): string {
  const { map, report: t } = etherlordsWords();
  return [map.level(level), weak && t.weakened, outnumbered && t.outnumbered]
    .filter(Boolean)
    .join(", ");
}

export function duelText({ territory, one, other, winner, by }: Duel, naming = asItIs): string {
  const t = etherlordsWords().report;
  const side = (fighter: Fighter) => `${sideName(fighter.hero)} (${levelText(fighter)})`;
  const how = by ? t.recordedBy(naming(by)) : t.drawn;
  return `${t.duel(place(territory), side(one), side(other))} ${t.won(sideName(winner))} (${how}).`;
}

export function journeyText(journey: Journey): string {
  const t = etherlordsWords().report;
  const { hero, outcome, origin, reached, barred, orders, army, weak_turns } = journey;
  return [
    hero,
    t.outcomes[outcome](place(origin), place(barred ?? reached)),
    orders.some(({ verb }) => verb === "buy") && t.bought(army, amounts(journey.spent) || "0"),
    journey.beaten && t.beaten(place(journey.territory)),
    weak_turns && t.weak(weak_turns),
    t.holds(army, amounts(journey.purse) || "0"),
  ]
    .filter(Boolean)
    .join(" ");
}

function contents(territory: Territory): string {
  const { map, nations } = etherlordsWords();
  const { native, owner } = territory;
  return [amounts(territory) || map.barren, native && map.native(native), owner && nations[owner]]
    .filter(Boolean)
    .join(", ");
}

export function landLines({ claimed, lost }: Report): string[] {
  const { report: t, nations } = etherlordsWords();
  const free = claimed.filter(({ nation }) => !nation).map(({ territory }) => place(territory));
  return [
    ...(free.length > 0 ? [t.claimed(free.join(", "))] : []),
    ...claimed.flatMap(({ territory, nation }) =>
      nation ? t.taken(place(territory), nations[nation]) : [],
    ),
    ...lost.flatMap(({ territory, nation }) =>
      nation ? t.lost(place(territory), nations[nation]) : [],
    ),
  ];
}

/** A report in sentences, for the page and for the saved text alike. */
export function sectionsOf(report: Report, naming = asItIs): Section[] {
  const { report: t, nations, pair } = etherlordsWords();
  const score = (nation: string) => report.scores[nation] ?? 0;
  const kept = amounts(report.remainder);
  const parts: Record<keyof typeof t.headings, string[]> = {
    heroes: report.heroes.map(journeyText),
    duels: report.duels.map((duel) => duelText(duel, naming)),
    land: landLines(report),
    discovered: report.discovered.map(
      ({ territory, neighbours }) =>
        `${pair(place(territory.number), contents(territory))}. ${t.neighbours(neighbours.map(place).join(", "))}`,
    ),
    seen: report.seen.map(({ name, territory }) => pair(name, place(territory))),
    income: [
      t.produced(report.territories, amounts(report.produced) || "0", report.earned),
      t.share(amounts(report.share) || "0"),
      ...(kept ? [t.remainder(kept)] : []),
    ],
    scores: NATIONS.toSorted((one, other) => score(other) - score(one)).map((nation) =>
      pair(nations[nation], formatNumber(score(nation))),
    ),
  };
  return Object.entries(parts)
    .filter(([, lines]) => lines.length > 0)
    .map(([part, lines]) => ({ heading: t.headings[part as keyof typeof parts], lines }));
}

export function titleOf({ nation, turn }: Report): string {
  const t = etherlordsWords();
  return t.report.title(t.nations[nation], turn);
}

/** The turn in a few words. */
export function digestOf({ earned, claimed, lost, heroes }: Report): string {
  const { points, report } = etherlordsWords();
  const beaten = heroes.filter((each) => each.beaten).map(({ hero }) => hero);
  return [
    `+${points(earned)}`,
    claimed.length && report.digest.claimed(claimed.length),
    lost.length && report.digest.lost(lost.length),
    beaten.length && report.digest.beaten(beaten.join(", ")),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** As a file for any editor, old ones included: with a byte-order mark and Windows line ends. */
export function reportText(report: Report, campaign: string, superseded = false): string {
  const t = etherlordsWords().report;
  const lines = [
    t.campaign(plainText(campaign)),
    titleOf(report),
    ...(superseded ? [t.superseded] : []),
    ...sectionsOf(report, plainText).flatMap(({ heading, lines }) => [
      "",
      heading.toUpperCase(),
      ...lines,
    ]),
  ];
  return `\ufeff${lines.join("\r\n")}\r\n`;
}
