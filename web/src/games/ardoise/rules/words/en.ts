import { formatDuration as time } from "../../../../i18n/format";
import type { Ruleset } from "../../types";
import { figuresOf } from "../figures";

export default {
  title: "The rules of Ardoise",
  unitsLead:
    "Figures with slashes go by level. A unit’s neighbours are directly left and right of it, in its row.",
  rank: (rank: number, from?: number) => `Rank ${rank}${from ? `, from round ${from}` : ""}`,
  fromRound: "From round",
  /** Each is a title and its paragraphs. */
  sections(rules: Ruleset) {
    const { run, focus, training, shop, combat, ghosts, rating, season, duel, lounge, flag } =
      rules;
    const f = figuresOf(rules);
    return {
      run: [
        "A run",
        `Sums earn gold, gold buys units, and your units fight an army that another player once built. ${run.wins} wins take the run and ${run.losses} losses end it; failing both, it closes after round ${run.rounds}. A draw counts for neither side.`,
        "A combat’s margin is your HP left less the opponent’s. Added up over a run, it breaks ties.",
        `Leave whenever you like, and you will find the run as it was, though a running clock does not wait. After ${time(run.idle_ms)} without a move it expires.`,
      ],
      focus: [
        "The Focus",
        `Each round opens with ${focus.questions} sums whose answers go from 1 to 16. You have ${f.shortest} for each at first, and ${f.longest} once they get hard. A late answer is a wrong one.`,
        `You earn ${focus.base_gold} gold, ${focus.gold_per_answer} more for each right answer and ${focus.perfect_gold} more for a clean sheet: ${f.mostGold} at best. A clean sheet also adds a flash offer to the shop, of the highest open rank, which rerolls leave alone.`,
      ],
      shop: [
        "The shop",
        `${shop.offers} units are on offer, at ${f.prices} gold by rank. For ${shop.reroll_price} gold you get a new set, as often as you can pay. A unit sells for half its price, rounded down, whatever its level. Moving units is free.`,
        `Up to ${shop.reserve} unspent gold carries over to the next round. Each offer’s rank is drawn with these odds:`,
      ],
      training: [
        "Training",
        `Once a round, pick one of your units and try one harder sum in ${time(training.question_ms)}. If you are right, the unit gains a level, up to 3. If not, the chance is gone for this round.`,
      ],
      faceOff: [
        "The face-off",
        "When you leave the shop you see the whole opposing army. You may then reorder your four columns, and flip front and back within each: 384 orders in all.",
        `Ranked runs, the daily challenge and duels give you ${time(run.face_off_ms)}. If no order comes in time, your army fights as it left the shop.`,
      ],
      combat: [
        "The combat",
        "Nothing is left to chance. First come the opening effects, in this order: Plus, Minus and Abacus; Mean; Twin; Power; Sigma; Square’s shields.",
        "Then the armies trade blows. The front row strikes, and so do back units that have reach. Each aims at the enemy front unit of its own column, or else the nearest, the left one first. The back row is aimed at only when the front is empty.",
        "A hit starts from the unit’s ATK, adds its bonus, is doubled by Double, is raised by Half, and is spread by Divisor or Pi. All hits land together, through Modulo, Zero and shields in turn. Units at 0 HP fall, and those behind them move up.",
        `An army with nobody left loses. If both go at once, the one that had more HP before that exchange wins. After exchange ${combat.exchanges}, more HP wins, then more ATK, and otherwise it is a draw.`,
      ],
      opponents: [
        "Opponents",
        `You meet ghosts: armies as other players left them in the shop of the same round, with a record as close to yours as possible and a rating within ${ghosts.rating_step} points, or up to ${ghosts.rating_reach} if need be. When none fits you meet a house ghost, built by a bot and named as such.`,
        "Your own armies become ghosts too: with your name, without it, or not at all, as you choose on the Play page.",
      ],
      modes: [
        "Modes",
        `Ranked: one run at a time, for your rating. Winning it pays ${run.reward_credits} credits. Free: the same, for nothing.`,
        `Daily challenge: everyone gets the same offers. Only your first run of the day counts, and midnight (${rules.zone}) stops it. If you abandon it, or never fight, you are off the day’s table.`,
        `Lounge: ${lounge.min_players} to ${lounge.max_players} players go through every round together, on the host’s clocks and with the same offers, meeting each other’s armies in turn. A latecomer’s missed rounds are losses.`,
        `Duel: two players have ${time(duel.play_ms)} to play the same run. More wins take the stakes, then fewer losses, margin and right answers. Abandoning loses, and so does never starting.`,
      ],
      rating: [
        "Rating and seasons",
        `You start at ${rating.start}. It is an Elo rating, with K = ${rating.early_k} for your first ${rating.early_combats} combats of a season and ${rating.k} afterwards. Since you have the last word, a ghost counts as ${rating.last_word} points weaker: against an equal, a win is worth ${f.win}, a draw ${f.draw} and a loss ${f.loss} at first. The ghost’s owner is not affected.`,
        `A season is a calendar month, after which your rating comes halfway back to ${rating.start}. With ${season.runs_to_rank} ranked runs played to their end you have a place: by rating, then number of combats, then age of account. The first places win ${season.prizes.join(", ")} credits.`,
        `${flag.focus_answers} right answers under ${flag.focus_ms} ms each in one Focus, or a right Training under ${flag.training_ms} ms, are faster than a human. That run counts for no table, prize or duel, and its rating changes are undone.`,
      ],
    };
  },
};
