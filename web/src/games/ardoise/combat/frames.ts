import type { Effect, Piece, Report, Strike } from "../types";

type Opening = "start" | "additions" | "moyenne" | "jumeau" | "puissance" | "sigma" | "carre";

export interface Fighter {
  /** The spot where it began. */
  id: string;
  spot: string;
  /** With its ATK and HP of the moment. */
  piece: Piece;
  shield: number;
  /** What this step did to it. */
  change?: { of: "atk" | "hp" | "shield"; by: number };
  fallen?: boolean;
}

/** One step of a combat, and the armies as it leaves them. */
export interface Frame {
  key: number;
  step: Opening | "hits" | "falls" | "end";
  exchange: number;
  fighters: Fighter[];
  /** Who stood where as the step began. */
  before: Record<string, Piece>;
  effects: (Omit<Effect, "cause"> & { cause: Effect["cause"] | "retenue" })[];
  strikes: Strike[];
  falls: string[];
  climbs: string[];
}

const OPENING: [Opening, Effect["cause"][]][] = [
  ["additions", ["plus", "moins", "boulier", "floor"]],
  ["moyenne", ["moyenne"]],
  ["jumeau", ["jumeau"]],
  ["puissance", ["puissance"]],
  ["sigma", ["sigma"]],
  ["carre", ["carre"]],
];

type Happenings = Partial<Pick<Frame, "effects" | "strikes" | "falls" | "climbs">>;

export function framesOf(report: Report): Frame[] {
  const frames: Frame[] = [];
  const drawnUp: Fighter[] = (["a", "b"] as const).flatMap((side) =>
    report[side].flatMap((piece, index) => {
      const spot = `${side}${index + 1}`;
      return piece ? [{ id: spot, spot, piece, shield: 0 }] : [];
    }),
  );

  let fighters = drawnUp;

  function add(step: Frame["step"], exchange: number, happenings: Happenings = {}) {
    const told = { effects: [], strikes: [], falls: [], climbs: [], ...happenings };
    const standing = fighters.filter(({ fallen }) => !fallen);
    const before = Object.fromEntries(standing.map(({ spot, piece }) => [spot, piece]));
    fighters = standing.map((fighter) => after(fighter, told));
    frames.push({ key: frames.length, step, exchange, fighters, before, ...told });
  }

  add("start", 0);
  for (const [step, causes] of OPENING) {
    const effects = report.opening.filter(({ cause }) => causes.includes(cause));
    if (effects.length > 0) add(step, 0, { effects });
  }
  for (const [index, { strikes, falls, gifts, climbs }] of report.exchanges.entries()) {
    if (strikes.length > 0) add("hits", index + 1, { strikes });
    const effects = gifts.map(({ atk, ...gift }) => ({
      ...gift,
      cause: "retenue" as const,
      amount: atk,
    }));
    if (falls.length + climbs.length > 0) add("falls", index + 1, { falls, effects, climbs });
  }
  add("end", 0);
  // The result shows both armies as they were drawn up, with the fallen rubbed out.
  const end = frames.at(-1) as Frame;
  end.fighters = drawnUp.map((first) => {
    const survivor = fighters.find(({ id }) => id === first.id);
    return survivor ? { ...survivor, spot: first.spot } : { ...first, fallen: true };
  });
  return frames;
}

function after({ id, spot, piece, shield }: Fighter, told: Required<Happenings>): Fighter {
  const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);
  const effects = told.effects.filter(({ target }) => target === spot);
  const hits = told.strikes
    .flatMap((strike) => strike.hits)
    .filter(({ target }) => target === spot);
  const gained = sum(effects.map(({ amount }) => amount));
  const shielded = effects[0]?.cause === "carre";
  const damage = sum(hits.map((hit) => hit.damage));
  const absorbed = sum(hits.map((hit) => hit.absorbed));
  let change: Fighter["change"];
  if (effects.length > 0) change = { of: shielded ? "shield" : "atk", by: gained };
  if (hits.length > 0)
    change = damage > 0 ? { of: "hp", by: -damage } : { of: "shield", by: -absorbed };
  return {
    id,
    spot: told.climbs.includes(spot) ? `${spot[0]}${Number(spot[1]) - 4}` : spot,
    piece: {
      ...piece,
      atk: piece.atk + (shielded ? 0 : gained),
      hp: Math.max(piece.hp - damage, 0),
    },
    shield: shield + (shielded ? gained : 0) - absorbed,
    change,
    fallen: told.falls.includes(spot),
  };
}
