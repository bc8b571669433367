import { withWords } from "../../i18n/language";
import type { Stall } from "../stall";
import poster from "./poster.svg?no-inline";

export const TRY_IT = { en: "Try it now", fr: "Essayer tout de suite", ru: "Попробовать сразу" };

export default {
  game: "ardoise",
  name: { en: "Ardoise", fr: "Ardoise", ru: "Ардуаз" },
  pitch: {
    en: "Quick sums earn gold, gold buys an army of numbers, and your army fights the one that another player chalked up.",
    fr: "Du calcul mental pour gagner de l’or, de l’or pour lever une armée de chiffres, et un combat contre celle qu’un autre joueur a tracée à la craie.",
    ru: "Устный счёт приносит монеты, на монеты собирается армия чисел, и она сражается с той, что начертил мелом другой игрок.",
  },
  facts: {
    en: "Alone, in a duel or with a whole class · a round takes a minute or two · stop whenever you like",
    fr: "Seul, en duel ou avec toute une classe · une manche dure une ou deux minutes · on s’arrête quand on veut",
    ru: "В одиночку, на дуэли или всем классом · раунд длится минуту-другую · прерваться можно когда угодно",
  },
  enter: { en: "Play Ardoise", fr: "Jouer à Ardoise", ru: "Играть в Ардуаз" },
  poster,
  paint: "#4c6a72",
  doors: [
    {
      text: TRY_IT,
      only: "visitor",
      act: async () => (await withWords(import("./starting"))).startTrial(),
    },
    {
      text: {
        en: "I have a lounge code",
        fr: "J’ai un code de salon",
        ru: "У меня есть код комнаты",
      },
      href: "/join",
    },
  ],
  invitation: {
    text: { en: "A duel with no stake", fr: "Un duel sans mise", ru: "Дуэль без ставки" },
    load: () => import("./duels/inviting"),
  },
  chronicler: () => import("./chronicler"),
  routes: [
    { path: "/ardoise", load: () => import("./hub/HubPage") },
    { path: "/ardoise/matches/:id", load: () => import("./play/PlayPage") },
    { path: "/ardoise/matches/:id/replay", load: () => import("./combat/ReportsPage") },
    {
      path: "/ardoise/matches/:id/board",
      signedIn: true,
      load: () => import("./lounge/BoardPage"),
    },
    { path: "/ardoise/lounges", signedIn: true, load: () => import("./lounge/LoungesPage") },
    { path: "/join", load: () => import("./lounge/JoinPage") },
    { path: "/join/:id", load: () => import("./lounge/JoinPage") },
    { path: "/ardoise/duels", signedIn: true, load: () => import("./duels/DuelsPage") },
    { path: "/ardoise/duels/:id", signedIn: true, load: () => import("./duels/DuelPage") },
    { path: "/ardoise/rankings", signedIn: true, load: () => import("./rankings/RankingsPage") },
    { path: "/ardoise/progress", signedIn: true, load: () => import("./progress/ProgressPage") },
    { path: "/ardoise/rules", load: () => import("./rules/RulesPage") },
    { path: "/ardoise/units", load: () => import("./rules/UnitsPage") },
    { path: "/staff/ardoise", signedIn: true, load: () => import("./staff/FairPlayPage") },
  ],
} satisfies Stall;
