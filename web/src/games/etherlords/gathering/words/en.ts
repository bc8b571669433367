import type { Params } from "../../../../api/refused";
import { grammar } from "../../../../i18n/grammar";

const { count } = grammar("en");

export default {
  lead: {
    pick: "Take one hero or several, all of one nation.",
    seated: "Tap your hero to give him back. Take one of another nation, and you leave yours.",
    wait: "You will get a letter when the campaign begins.",
    runs: "Send the link to your players, and begin when they have taken their heroes.",
  },
  heroes: { take: "Take", free: "free" },
  substitutes: "Substitutes",
  leave: "Give up my heroes",
  invite: "Invite players",
  link: "Anyone who has this link can join.",
  chat: "Your nation’s chat",
  office: {
    title: "Ready?",
    bots: (free: number) =>
      free === 0
        ? "Every hero has a player."
        : `Bots will lead ${count(free, { one: "the last free hero", other: "the # free heroes" })}. You can hand one to a latecomer.`,
    begin: "Begin the campaign",
    callOff: "Call it off",
    callOffExplained:
      "The campaign will end for everyone without being played. This cannot be undone.",
  },
  handOver: {
    title: "Hand a hero over",
    titleOf: (hero: string) => `Hand ${hero} over`,
    hero: "Hero",
    to: "To",
    free: "Nobody: set him free",
    follows:
      "Whoever gets him sees all that his nation knows. Whoever loses his last hero no longer does.",
    nobody: "Nobody can take him yet. Invite a substitute first.",
    invite: "Whoever opens this link can offer to be a substitute.",
    submit: "Hand over",
    close: "Close",
  },
  map: { title: "The map", yours: "Only you see it, until the campaign is over." },
  terms: {
    title: "The terms",
    length: (turns: number, width: number, height: number) =>
      `${count(turns, { one: "# turn", other: "# turns" })}, on a map of ${width} × ${height}.`,
    pace: (time: string) =>
      time
        ? `You have ${time} to give each turn’s orders. It closes sooner if everyone has.`
        : "There is no deadline: a turn closes when everyone has ordered, or when the game master says.",
    automatic: "Duels are drawn automatically, with odds set by the levels.",
    reported: (time: string) =>
      `You fight your duels elsewhere, and the winners are recorded here${time ? ` within ${time}, or else drawn` : ", with no deadline"}.`,
    masterPlays: "The game master plays too, and sees only what his nation sees.",
    masterRuns: "The game master does not play, and sees the whole map.",
    lapses: (day: string) => `If it has not begun by ${day}, it is called off.`,
    unusual: "Unlike the usual rules",
    usually: (value: string) => `(usually ${value})`,
    rules: "Read the rules",
  },
  standIn: {
    offer:
      "This campaign has begun. Join as a substitute, and the game master can hand you a hero.",
    join: "Join as a substitute",
    waiting: "You are a substitute. You will get a letter if the game master hands you a hero.",
    dismissed: "The game master has handed your heroes to others. He can give you one again.",
  },
  refusals: {
    CAMPAIGN_FULL: (p: Params) => `This campaign already has ${p.max} players and substitutes.`,
    CAMPAIGN_STARTED: "The campaign has begun. Only the game master can give you a hero now.",
    HERO_TAKEN: (p: Params) => `Someone has just taken ${p.hero}.`,
    MASTER_SEES_ALL: "You have seen the whole map, so you cannot play on it.",
  },
};
