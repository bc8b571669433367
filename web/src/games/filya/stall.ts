import { withWords } from "../../i18n/language";
import type { Stall } from "../stall";
import poster from "./poster.svg?no-inline";

export default {
  game: "filya",
  name: { en: "Filya", fr: "Filya", ru: "Филя" },
  pitch: {
    en: "A Russian card game turned on its head. Every jack is a trump, the queen of clubs beats everything, and the best you can do is to take no trick at all.",
    fr: "Un jeu de cartes russe où tout est à l’envers. Tous les valets sont atouts, la dame de trèfle bat tout, et le mieux est de ne faire aucun pli.",
    ru: "Карточная игра, где всё наоборот. Любой валет — козырь, крестовая дама бьёт всех, а лучший результат — не взять ни одной взятки.",
  },
  facts: {
    en: "2 to 4 players, or a bot · nine tricks · played for the fair’s own silver",
    fr: "De 2 à 4 joueurs, ou un robot · neuf plis · on y joue les pièces d’argent de la fête",
    ru: "От 2 до 4 игроков или бот · девять взяток · игра на ярмарочное серебро",
  },
  enter: { en: "Play Filya", fr: "Jouer à Filya", ru: "Играть в Филю" },
  poster,
  paint: "#1d7a56",
  doors: [
    {
      text: { en: "Play the bot", fr: "Jouer contre le robot", ru: "Сыграть с ботом" },
      only: "player",
      act: async () => (await withWords(import("./starting"))).playTheBot(),
    },
    {
      text: {
        en: "Learn in two minutes",
        fr: "Apprendre en deux minutes",
        ru: "Научиться за две минуты",
      },
      href: "/filya/lesson",
    },
  ],
  invitation: {
    text: { en: "A deal for two", fr: "Une donne à deux", ru: "Партия на двоих" },
    load: () => import("./starting"),
  },
  chronicler: () => import("./chronicler"),
  routes: [
    { path: "/filya", signedIn: true, load: () => import("./lobby/LobbyPage") },
    { path: "/filya/waiting", signedIn: true, load: () => import("./lobby/WaitingPage") },
    { path: "/filya/tables/:id", signedIn: true, load: () => import("./lobby/TablePage") },
    { path: "/filya/matches/:id", signedIn: true, load: () => import("./deal/DealPage") },
    {
      path: "/filya/matches/:id/replay",
      signedIn: true,
      load: () => import("./replay/ReplayPage"),
    },
    { path: "/filya/rules", load: () => import("./rules/RulesPage") },
    { path: "/filya/lesson", load: () => import("./lesson/LessonPage") },
  ],
} satisfies Stall;
