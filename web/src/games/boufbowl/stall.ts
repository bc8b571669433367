import type { Stall } from "../stall";
import poster from "./poster.svg?no-inline";

export default {
  game: "boufbowl",
  name: { en: "Boufbowl", fr: "Boufbowl", ru: "Буфбол" },
  pitch: {
    en: "Two coaches give five players their orders in secret, then watch both teams run, tackle and pass at once.",
    fr: "Deux coachs donnent en secret leurs ordres à cinq joueurs, puis regardent les deux équipes courir, tacler et passer en même temps.",
    ru: "Два тренера втайне раздают приказы пятёркам игроков, а потом смотрят, как обе команды разом бегут, толкаются и пасуют.",
  },
  facts: {
    en: "Against a bot, a friend or a stranger · a guided first match · a tournament on Saturdays",
    fr: "Contre un robot, un ami ou un inconnu · un premier match guidé · un tournoi le samedi",
    ru: "С ботом, другом или незнакомцем · учебный первый матч · турнир по субботам",
  },
  enter: { en: "Play Boufbowl", fr: "Jouer au Boufbowl", ru: "Играть в буфбол" },
  poster,
  paint: "#2c67c9",
  invitation: {
    text: { en: "A friendly match", fr: "Un match amical", ru: "Товарищеский матч" },
    load: () => import("./hub/inviting"),
  },
  chronicler: () => import("./chronicler"),
  routes: [
    { path: "/boufbowl", load: () => import("./hub/HubPage") },
    { path: "/boufbowl/rules", load: () => import("./rules/RulesPage") },
    { path: "/boufbowl/club", signedIn: true, load: () => import("./club/ClubPage") },
    { path: "/boufbowl/waiting", signedIn: true, load: () => import("./hub/WaitingPage") },
    { path: "/boufbowl/tables/:id", signedIn: true, load: () => import("./hub/TablePage") },
    { path: "/boufbowl/matches/:id", load: () => import("./match/MatchPage") },
    { path: "/boufbowl/matches/:id/replay", load: () => import("./film/ReplayPage") },
  ],
} satisfies Stall;
