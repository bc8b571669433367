import { grammar } from "../../../../i18n/grammar";
import type { Figures } from "../figures";

const { count, number } = grammar("en");
const turns = (n: number) => count(n, { one: "# turn", other: "# turns" });
const levels = (n: number) => count(n, { one: "# level", other: "# levels" });
const steps = (n: number) => count(n, { one: "# step", other: "# steps" });

export default {
  title: "How to play Etherlords",
  brief: "In brief",
  contents: "Chapters",
  essentials: (f: Figures) => [
    "Four nations of four heroes each start from one territory, in a world that they cannot see.",
    "Each turn, you give each of your heroes an order in secret. Then all sixteen act at once.",
    "A territory is yours when only your nation stands on it and no native guards it. From then on it yields resources and points every turn.",
    `Resources buy stronger armies, and stronger armies win more duels. The nation with the most points after ${turns(f.turns)} wins.`,
  ],
  usual: "These are the usual numbers. A game master can change each when creating a campaign.",
  titles: {
    world: "The world",
    fog: "The fog",
    wealth: "Resources and points",
    orders: "Orders",
    turn: "A turn",
    duels: "Duels",
    master: "The game master",
    maps: "Maps as files",
  },
  chapters: (f: Figures) => ({
    world: [
      `The map has ${f.width} × ${f.height} hexagons and no edge: leave by one side and you come back by the other. Each territory has six neighbours, and a number that says nothing of where it lies.`,
      "The nations are the Chaots, the Kinets, the Synthets and the Vitals. Their heroes go by HC1 to HC4, HK1 to HK4, HS1 to HS4 and HV1 to HV4. You may lead several heroes of one nation; bots lead those that nobody takes.",
      `Each nation has a home that yields ${f.home} and that no other nation can enter. On a generated map the homes are evenly spaced, and have the same resources and natives within ${steps(f.fair_steps)}.`,
    ],
    fog: [
      "Your nation knows what is on a territory once one of its heroes has stood there. Of the territories around it, you learn only the numbers.",
      "You see what is happening now on the land that you own or stand on, and the enemy heroes next to it. Elsewhere the map shows what you last saw, and when.",
      "Teammates share one map, see each other’s orders and have a chat of their own. Everyone sees the scores. When the campaign ends, the fog lifts and all of it can be replayed.",
    ],
    wealth: [
      "A territory yields primary (P), secondary (S) and major (M) resources. They are split equally among the nation’s four heroes, and what does not divide waits for the next turn.",
      `Each turn you score ${number(f.points.primary)} for each P that your land yields, ${number(f.points.secondary)} for each S and ${number(f.points.major)} for each M. So T10 P500 S20 is worth ${number(f.example)} a turn. Spending costs no points, and equal scores share a place.`,
      `A hero starts with an army of level 1. Level 2 costs him ${f.level_2}, and level 3 a further ${f.level_3}.`,
    ],
    orders: [
      "A hero takes one action a turn, and can buy an army besides. Click on the map, or type as below. You can change your orders until the turn closes: at its deadline, when every hero has an action, or when the game master says. So order a purchase before your last action. A hero with no order stays where he is.",
      "Letter case and spaces do not matter. Put one order on a line, or separate them with semicolons; # begins a comment. You can paste a whole mail too, and check what was read before it is stored. If one line is wrong, you are told which and why, and none is stored.",
    ],
    turn: [
      "Armies are bought.",
      "All moves are made at once, and then the attacks. Only where a hero ends counts.",
      "Heroes of different nations on one territory fight duels, until one nation is left.",
      "A native fights those who remain on its territory, the strongest first. Once beaten, it is gone for good.",
      "A nation that is alone on a territory with no native takes it, even from another nation.",
      "Every territory yields its resources and points.",
      "Each nation gets its report, on the campaign’s page and by mail.",
    ],
    duels: [
      `A duel is one against one: the highest level on the territory meets the highest of another nation. A hero whose nation is outnumbered there fights ${levels(f.outnumbered_penalty)} lower.`,
      `A beaten hero goes home, and fights ${levels(f.defeat_penalty)} lower for ${turns(f.weak_turns)}. Another defeat starts that time again. Being outnumbered adds to it, but nobody falls below level 0.`,
      "In a campaign with reported duels, the turn waits while you fight them wherever you like, and the game master records the winners. They come in waves, as one duel’s winner may have another to fight. A duel with no winner by the deadline is drawn, as is one in which no person fights.",
      "Automatic duels are all drawn, with these chances:",
    ],
    master: [
      "Whoever creates a campaign is its game master. He begins it, and sees who has yet to order.",
      "He can enter orders for a player, extend a deadline, pause, close the turn, hand a hero to a substitute or a bot, record duel winners, take back the last turn, and call the campaign off. Each of these acts goes into the log that all players read, and nothing is erased from it.",
      "If he only runs the campaign, he sees the whole map and can bring his own. If he plays too, he sees and orders for his nation alone: the map is generated, he cannot export it before the end, and his nation’s duels are recorded by the opponent or drawn.",
    ],
    maps: [
      "A game master who does not play can save a map, edit it in a text editor or a spreadsheet, and import it. He sees it, with a check of its fairness, before he uses it.",
      "A map has from 3 × 3 to 100 × 100 territories: one on each cell, each with its own number, and a home for each nation. Positions count from 0, and each row lies half a cell to the right of the one above.",
    ],
  }),
  orders: (f: Figures) => ({
    "HC1 D T50": `Move to a neighbouring territory, or up to ${steps(f.own_land_steps)} if the whole way, both ends included, is your nation’s.`,
    "HC1 A HS2":
      "Attack a hero next door. If he moves, you follow him to your own territory or one next to it; otherwise you go to where he was. Attacks are made from the highest-numbered territory down, and a hero whom an attacker has already reached stands his ground.",
    "HC1 A I": "Attack the native of your own territory, or the known native next door.",
    "HC1 A I T12": "The same, when there are several to choose from.",
    "HC1 R": "Rest: stay, and count as having ordered.",
    "HC1 L 2": "Buy the next army level, 2 or 3. It is not the turn’s action.",
  }),
  lead: "Levels above the opponent",
  chance: "Chance to win",
  asLines: "As lines",
  aboutLines:
    "One territory to a line, its words in any order. T is its number; P, S and M its yield; I the level of its native; @ its position; HC, HK, HS or HV a home. What is left out is 0.",
  asTable: "As CSV",
  aboutTable:
    "Commas, semicolons or tabs, the columns in any order, with a title above if you like. The header can be in English, French or Russian:",
};
