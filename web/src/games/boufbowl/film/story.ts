import { formatNumber } from "../../../i18n/format";
import { language } from "../../../i18n/language";
import { distance, sameCell } from "../pitch/hexes";
import type { Tone } from "../pitch/marks";
import type { Cell, Happening, Order, Player, Ruleset, Turn } from "../types";
import { boufbowlWords, percent, powerText } from "../words";
import { timeOf } from "./frames";

/** One thing that happened, as the log tells it. */
export interface Entry {
  time: number;
  player?: Player;
  text: string;
  /** The arithmetic, then what came of it. */
  details: string[];
  /** A routine entry is not read aloud. */
  routine?: boolean;
  /** Shown for a moment over the player on the pitch. */
  cry?: { text: string; tone: Tone; over: number };
}

const decimal = (value: number, signed = false) =>
  formatNumber(Math.round(value * 100) / 100, { signed });

export const seconds = (steps: number, stepMs: number) =>
  ((steps * stepMs) / 1000).toLocaleString(language.value, {
    style: "unit",
    unit: "second",
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });

/** A roll, on the scale of a chance in per cent. */
const outOf100 = (roll: number) => formatNumber(Math.round(roll * 10_000) / 100);

/** A chance beside its roll is as precise, or a close call would read the wrong way round. */
const precisely = (chance: number) => percent(chance, 2);

const told = (...parts: (string | false | 0 | null)[]) => parts.filter((part) => part) as string[];

export function storyOf(turn: Turn, rules: Ruleset): Entry[] {
  const entries: Entry[] = [];
  let cause: Entry | undefined;
  for (const event of turn.events) {
    if (event.type === "touchdown") continue;
    const aftermath = aftermathOf(event, turn, rules);
    const entry = entryOf(event, turn, rules);
    if (aftermath) cause?.details.push(aftermath);
    if (!entry) continue;
    entries.push({ ...entry, time: timeOf(event) });
    // A pass that a fight calls off is told between the fight and its wounds.
    if (event.type !== "no_pass") cause = entries.at(-1);
  }
  const rested = turn.events.flatMap((event) =>
    event.type === "status" && event.cause === "regenerated"
      ? [playerIn(turn, event.player).name]
      : [],
  );
  const t = boufbowlWords().log;
  const atTheEnd = (entry: Omit<Entry, "time">) => entries.push({ ...entry, time: turn.steps });
  for (const { player: id, to } of turn.orders) {
    const player = playerIn(turn, id);
    if (to && !sameCell(to, player.cell) && !turn.tracks.some((track) => track.player === id))
      atTheEnd({ player, text: t.neverStarts(player.name), details: [], routine: true });
  }
  if (rested.length > 0)
    atTheEnd({ text: t.regenerated, details: [rested.join(", ")], routine: true });
  // It comes last, where the log rests, and not above the runs that it cut short.
  const touchdown = turn.events.find((event) => event.type === "touchdown");
  const scorer = touchdown && playerIn(turn, touchdown.player);
  if (scorer) atTheEnd({ player: scorer, text: t.touchdown(scorer.name), details: [] });
  return entries;
}

/** Both clubs may have a player of the same name, and then his class tells which. */
function playerIn({ before: { players } }: Turn, id: number): Player {
  const player = players.find((each) => each.id === id) as Player;
  const hasNamesake = players.some((other) => other !== player && other.name === player.name);
  const name = `${player.name} (${boufbowlWords().classes[player.class_name]})`;
  return hasNamesake ? { ...player, name } : player;
}

/** The events that only say what the one before led to. */
function aftermathOf(event: Happening, turn: Turn, rules: Ruleset): string | undefined {
  const t = boufbowlWords().log;
  if (event.type === "ball" && event.cause === "dropped") return t.dropped;
  if (event.type !== "status" || !["fight", "fall", "fumble"].includes(event.cause)) return;
  const { name, max_hp } = playerIn(turn, event.player);
  if (event.hp === 0) return t.out(name);
  const state = event.down
    ? t.down(name)
    : t.stunned(name, seconds(event.stun, rules.time.step_ms));
  return event.cause === "fight" ? `${state} ${t.left(event.hp, max_hp)}` : state;
}

function entryOf(event: Happening, turn: Turn, rules: Ruleset): Omit<Entry, "time"> | undefined {
  const { log: t, cries, masks, elements, power } = boufbowlWords();
  if (event.type === "flight") return;
  if (event.type === "fight") return fightEntry(event, turn);
  if (event.type === "ball") {
    const flight = turn.events.findLast((each) => each.type === "flight" && each.step < event.step);
    if (event.cause !== "landed" || flight?.type !== "flight") return;
    return { player: playerIn(turn, flight.player), text: t.landed, details: [] };
  }
  const player = playerIn(turn, event.player);
  const { name, id: over } = player;
  switch (event.type) {
    case "power":
      return {
        player,
        text: t.casts(name),
        details: told(
          event.mask ? masks[event.mask] : powerText(player.class_name, rules),
          event.inverted && t.inverted,
          event.wasted && t.wasted,
        ),
        cry: { text: power.name, tone: "good", over },
      };
    case "move":
      return {
        player,
        text: runText(event, turn, rules),
        details: told(
          t.fallRoll(precisely(event.risk), outOf100(event.roll), event.fell),
          event.earned && t.earned.move(event.earned),
        ),
        routine: !event.fell,
        cry: event.fell ? { text: cries.fell, tone: "bad", over } : undefined,
      };
    case "test": {
      const { kind, success } = event;
      const receiver = turn.orders.find((order) => order.player === over)?.pass_to;
      const isTooFar = kind === "throw" && event.chance === 0;
      return {
        player,
        text: t.tests[kind][success ? "made" : "missed"](name),
        details: told(
          kind === "throw" && t.passTo(playerIn(turn, receiver ?? over).name, event.distance),
          isTooFar ? t.tooFar : t.testRoll(precisely(event.chance), outOf100(event.roll), success),
          event.bonus && t.bonus(event.bonus),
          event.near && t.near(event.near),
          event.lost && t.lost(event.lost),
          (success ? t.successes : t.failures)[event.grade],
          event.spent && t.spent(elements[event.spent]),
          event.earned && t.earned.catch(event.earned),
        ),
        cry: { text: success ? cries[kind] : cries.missed, tone: success ? "good" : "bad", over },
      };
    }
    case "no_pass":
      return {
        player,
        text: t.noPass(name),
        details: [t.calledOff[event.cause]],
        cry: { text: cries.noPass, tone: "bad", over },
      };
    case "status":
      if (event.cause !== "rose" && event.cause !== "recovered") return;
      return { player, text: t[event.cause](name), details: [], routine: true };
  }
}

function runText(event: Happening & { type: "move" }, turn: Turn, rules: Ruleset): string {
  const t = boufbowlWords().log;
  const { name, id } = playerIn(turn, event.player);
  const far = event.distance;
  if (event.fell) return t.falls(name, far);
  const endOf = (wanted: number) =>
    turn.after.players.find(({ id }) => id === wanted)?.cell as Cell;
  const { to, pursue } = turn.orders.find(({ player }) => player === id) as Order;
  if (pursue === null) return (sameCell(to, endOf(id)) ? t.runs : t.stopsShort)(name, far);
  // A pursuit that succeeds is told at once, and the quarry may get away again afterwards.
  const isVain =
    event.step === turn.steps && distance(endOf(id), endOf(pursue)) > rules.fight.range;
  return isVain ? t.chasesInVain(name, far, playerIn(turn, pursue).name) : t.runs(name, far);
}

function fightEntry(event: Happening & { type: "fight" }, turn: Turn): Omit<Entry, "time"> {
  const { log: t, cries, hp } = boufbowlWords();
  const [attacker, defender] = [playerIn(turn, event.attacker), playerIn(turn, event.defender)];
  const [winner, loser] =
    event.winner === attacker.id ? [attacker, defender] : [defender, attacker];
  const score = (total: number, bonus: number) =>
    bonus ? `${total} (${t.withBonus(bonus)})` : String(total);
  const before = turn.events
    .slice(0, turn.events.indexOf(event))
    .findLast((each) => each.type === "status" && each.player === loser.id);
  const guard = before?.type === "status" ? before.shield + before.temporary_hp : 0;
  const absorbed = Math.min(guard, event.damage);
  return {
    player: winner,
    text: t.wins[event.contact](winner.name, loser.name),
    details: told(
      t.scores(
        attacker.name,
        score(event.attack, event.attack_bonus),
        score(event.defence, event.defence_bonus),
        event.dodged,
        percent(event.chance),
      ),
      t.fightRoll(
        decimal(event.noise, true),
        decimal(event.margin),
        t.grades[event.grade],
        winner.name,
        event.damage,
      ),
      absorbed && t.absorbed(absorbed),
      event.earned && t.earned.fight(event.earned),
    ),
    cry: {
      text: event.damage > absorbed ? `−${event.damage - absorbed} ${hp}` : cries.stunned,
      tone: "bad",
      over: loser.id,
    },
  };
}
