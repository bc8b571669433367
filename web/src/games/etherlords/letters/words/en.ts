import type { Facts } from "../told";

export default {
  /** Each gives its subject, then any text. */
  kinds: {
    report: ({ turn }: Facts) => [`Report of turn ${turn}`],
    begun: (_: Facts) => [
      "It has begun",
      "Your heroes stand at home, and wait for their first orders.",
    ],
    taken_back: ({ turn }: Facts) => [
      `Turn ${turn} is taken back`,
      `The game master has taken back turn ${turn}, and will play it again. Any report of it no longer holds, and orders already given for the next turn are dropped.`,
    ],
    handed: ({ heroes }: Facts) => [
      `You now lead ${heroes}`,
      `The game master has handed you ${heroes}.`,
    ],
    duels: ({ turn }: Facts) => [
      `Duels of turn ${turn}`,
      `Turn ${turn} waits for duels that you are to fight or to record. The campaign’s page lists them with their levels.`,
    ],
    duels_reminder: ({ turn }: Facts) => [
      `Reminder: duels of turn ${turn}`,
      "Some duels still have no winner. Those that have none by the deadline will be drawn.",
    ],
    reminder: ({ turn, heroes }: Facts) => [
      `Reminder: orders for turn ${turn}`,
      `You have given no action to ${heroes}. A hero who has none by the deadline stays where he is.`,
    ],
  },
  deadline: (moment: string) => `The deadline is ${moment}.`,
  nextDeadline: (moment: string) => `The next deadline is ${moment}.`,
  toCampaign: "Go to the campaign",
  save: "Save as text",
};
