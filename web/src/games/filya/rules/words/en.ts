import { grammar } from "../../../../i18n/grammar";
import type { Ruleset } from "../../types";

const { number, count } = grammar("en");

export default {
  title: "The rules of Filya",
  lead: "The quickest way to learn is to play four tricks with a coach.",
  goal: {
    title: "Take no trick",
    text: "The deck has 36 cards, from six to ace. Everyone gets nine, and nine tricks are played; with two or three players the other cards stay out, unseen. What counts is the exact number of tricks you end with.",
    zero: { name: "Stink", text: "You win, and put a stink on the others." },
    horn: { name: "Horn", text: "You are fined." },
    tryukha: { name: "Tryukha", text: "You are fined." },
    other: { name: "Any other count", text: "No fine." },
    pairs:
      "In pairs, partners sit opposite and add up their tricks. A pair has zero only if neither took a trick.",
  },
  ranks: {
    title: "Which card wins",
    text: "One card dealt to the player after the dealer sets the trump suit; the others learn only its suit. Trumps are gilded and starred. Choose a suit to see them, strongest first.",
    top: "The queen of clubs, the mamka, is always the top trump. The six of trumps comes next.",
    jacks: "Then the four jacks, which are always trumps: clubs, spades, hearts, diamonds.",
    rest: "Then the rest of the trump suit.",
    plain: "A plain suit has no jack, and its six is its lowest card.",
  },
  play: {
    title: "Playing a trick",
    points: [
      "The player after the dealer leads first. After that, whoever took the trick leads.",
      "Follow the suit that was led if you can. Jacks and the mamka are trumps, and never count as their printed suit.",
      "If you have none of that suit, trump or discard as you please. Nobody has to beat a card.",
      "Trumping does not change the suit that was led: the next players must still follow it.",
      "If a trump is led, play a trump if you have one. If you hold the mamka, you must play her.",
      "The highest trump takes the trick. With no trump in it, the highest card of the suit led does.",
    ],
  },
  result: {
    title: "Who wins",
    points: [
      "Everyone with no trick wins. The others get a stink: a double or a triple one if two or three sides took nothing. Their horn or tryukha becomes a stinking one.",
      "If nobody has zero, those with a horn or a tryukha lose and the others win. If nobody has those either, it is a draw.",
      "The worst result deals next: a stinking tryukha, then a stinking horn, then a plain stink; with no stink, a horn, then a tryukha. A tie goes to the nearest player clockwise from the last dealer.",
    ],
  },
  silver: {
    title: "Silver",
    entry: "Entry, taken as the deal begins",
    stink: "To each player with zero, from each player without",
    points: ({ bot_reward: reward }: Ruleset) => [
      "The entries and the fines make the pool. Players with neither a horn nor a tryukha share it equally. What cannot be shared is burned.",
      "In pairs, each partner pays and is paid separately.",
      "Fines can take your silver below zero. That is shown as “Credit”, and tables are closed to you until it is paid off.",
      `A game against the bot is free. A win or a draw, with every move your own, earns ${number(reward.silver)} silver and ${number(reward.experience)} experience. The silver stops after ${count(reward.per_day, { one: "# reward", other: "# rewards" })} a day, unless you hold less than ${number(reward.uncapped_below)}.`,
    ],
  },
  table: {
    title: "At the table",
    points: ({ clock, experience }: Ruleset) => [
      `You have ${count(clock.move_ms / 1000, { one: "# second", other: "# seconds" })} for a move; then a bot plays it for you. After ${count(clock.missed_moves_before_autopilot, { one: "# missed move", other: "# missed moves" })} it plays at once, until you are back.`,
      `A deal with other people gives experience: ${number(experience.zero)} for a zero, ${number(experience.win)} for another win, ${number(experience.draw)} for a draw and ${number(experience.loss)} for a loss.`,
      "On a touch screen, tap a card to lift it and tap again to play it. On a keyboard, choose with the arrow keys and play with Enter.",
    ],
  },
  pro: {
    title: "Pro tables",
    points: ({ pro, call_outs }: Ruleset) => [
      `They open after ${count(pro.min_finished_deals, { one: "# finished deal", other: "# finished deals" })}, and only people play there. Any card may be played, but one that neither follows suit nor is a trump wins nothing.`,
      `You may call out an opponent at any time, and for ${count(call_outs.window_ms / 1000, { one: "# second", other: "# seconds" })} after the last card. The server checks the whole deal, one call at a time.`,
      `If he broke a rule, the deal ends with no fines: the others share the entries, he pays each of them ${number(call_outs.caught_payment)} silver, and he deals next.`,
      `If he did not, you pay him ${number(call_outs.false_call_payment)} silver at once and get a personal stink, and play goes on. To call again in that deal, you need that much in hand.`,
    ],
  },
  town: {
    title: "Around town",
    points: ({ trial_reward, tournament, feats }: Ruleset) => [
      `The sheriff, the mechanic, the barman, the abbot and the cell elder each play in their own way, for free. Beat one with all nine moves your own for an achievement and, once a day, ${number(trial_reward.experience)} experience.`,
      "In jail, deals are played for experience and achievements, and no silver.",
      `In a tournament, the entry and every fine and payment are multiplied by ${number(tournament.silver_times)}. Experience is not.`,
      "A VIP sees all the cards that have been played and gets double experience, except in a tournament.",
      `A deal counts towards achievements and pro tables only if a bot made at most ${number(feats.most_bot_moves)} of your moves.`,
    ],
  },
};
