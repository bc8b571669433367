import type { Stall } from "../stall";
import poster from "./poster.svg?no-inline";

export default {
  game: "etherlords",
  name: { en: "Etherlords", fr: "Etherlords", ru: "Etherlords" },
  pitch: {
    en: "Four nations send their heroes into a world hidden by fog, to find its richest lands and hold them. Everyone gives orders in secret, and then all move at once.",
    fr: "Quatre nations envoient leurs héros dans un monde couvert de brouillard, pour en trouver les plus riches terres et les garder. Chacun donne ses ordres en secret, puis tous avancent en même temps.",
    ru: "Четыре нации отправляют героев в скрытый туманом мир, чтобы найти и удержать самые богатые земли. Приказы отдают втайне, а потом все ходят разом.",
  },
  facts: {
    en: "Alone against bots, or up to 16 players and a game master · in an evening, or a turn a day",
    fr: "Seul contre des robots, ou jusqu’à 16 joueurs et un maître du jeu · en une soirée, ou un tour par jour",
    ru: "В одиночку против ботов или до 16 игроков с ведущим · за вечер или по ходу в день",
  },
  enter: { en: "Play Etherlords", fr: "Jouer à Etherlords", ru: "Играть в Etherlords" },
  poster,
  paint: "#6b4a9e",
  addresses: {
    match: (id) => `/etherlords/campaigns/${id}`,
    replay: (id) => `/etherlords/campaigns/${id}`,
  },
  invitation: {
    text: { en: "A new campaign", fr: "Une nouvelle campagne", ru: "Новая кампания" },
    load: () => import("./hub/inviting"),
  },
  scribe: () => import("./letters/scribe"),
  chronicler: () => import("./chronicler"),
  routes: [
    { path: "/etherlords", load: () => import("./hub/HubPage") },
    { path: "/etherlords/rules", load: () => import("./rules/RulesPage") },
    { path: "/etherlords/new", signedIn: true, load: () => import("./setup/CreatePage") },
    {
      path: "/etherlords/campaigns/:id",
      signedIn: true,
      load: () => import("./campaign/CampaignPage"),
    },
  ],
} satisfies Stall;
