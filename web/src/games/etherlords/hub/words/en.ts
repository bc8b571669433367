import type { Params } from "../../../../api/refused";
import { grammar } from "../../../../i18n/grammar";

const { count } = grammar("en");
const turns = (n: number) => count(n, { one: "# turn", other: "# turns" });

export default {
  pages: { play: "Play", create: "New campaign", rules: "Rules" },
  signUp: "Sign up and play",
  alone: {
    title: "Alone against the bots",
    about: (n?: number) =>
      `Lead all four heroes against three bot nations${n ? ` for ${turns(n)}` : ""}, at your own pace. Pick a nation, and it begins.`,
    name: (nation: string) => `${nation} against the bots`,
  },
  together: {
    title: "With other people",
    about:
      "Set the pace, from minutes a turn to days, and send the link to up to sixteen players. Play yourself, or only run the campaign, on a map of your own if you like. Bots lead the heroes that are left.",
    create: "Create a campaign",
  },
  own: "My campaigns",
  open: "Looking for players",
  noneOpen: "No campaign is looking for players just now.",
  finished: "Finished",
  noneFinished: "Your finished campaigns will be kept here.",
  entry: {
    stages: {
      gathering: "Gathering",
      orders: "Waiting for orders",
      duels: "Duels",
      review: "Turn taken back",
      closing: "Standings to confirm",
      over: "Over",
    },
    awaits: {
      orders: "Give your orders",
      duels: "Record the duels",
      review: "Close the turn",
      closing: "Confirm the standings",
    },
    place: (place: number) => ["Won", "2nd place", "3rd place", "4th place"][place - 1] ?? "",
    substitute: "Substitute",
    taken: (n: number) => `${n} of 16 heroes taken`,
    free: (n: number) => count(n, { one: "# hero free", other: "# heroes free" }),
    turn: (turn: number, of: number) => `turn ${turn} of ${of}`,
    turns,
    paused: "paused",
    until: (moment: string) => `until ${moment}`,
    pace: (time: string) => `${time} a turn`,
    noDeadline: "no deadline",
    reported: "reported duels",
  },
  refusals: {
    TOO_MANY_CAMPAIGNS: (p: Params) =>
      `You are already game master of ${p.max} campaigns. Finish one, or call it off.`,
    HEROES_OF_TWO_NATIONS: "All your heroes must be of one nation.",
    UNKNOWN_HERO: "There is no such hero.",
  },
};
