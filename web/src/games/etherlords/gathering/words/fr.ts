import { grammar } from "../../../../i18n/grammar";
import type { GatheringWords } from ".";

const { count } = grammar("fr");

export default {
  lead: {
    pick: "Prenez un ou plusieurs héros, tous de la même nation.",
    seated:
      "Touchez votre héros pour le rendre. En prendre un d’une autre nation, c’est quitter la vôtre.",
    wait: "Vous recevrez une lettre au début de la campagne.",
    runs: "Envoyez le lien à vos joueurs, et commencez quand ils auront pris leurs héros.",
  },
  heroes: { take: "Prendre", free: "libre" },
  substitutes: "Remplaçants",
  leave: "Rendre mes héros",
  invite: "Inviter des joueurs",
  link: "Quiconque a ce lien peut vous rejoindre.",
  chat: "Discussion de votre nation",
  office: {
    title: "Prêts ?",
    bots: (free) =>
      free === 0
        ? "Chaque héros a son joueur."
        : `Des robots mèneront ${count(free, { one: "le dernier héros libre", other: "les # héros libres" })}. Vous pourrez en confier un à un retardataire.`,
    begin: "Lancer la campagne",
    callOff: "Annuler la campagne",
    callOffExplained: "La campagne prendra fin pour tous sans avoir été jouée. C’est définitif.",
  },
  handOver: {
    title: "Confier un héros",
    titleOf: (hero) => `Confier ${hero}`,
    hero: "Héros",
    to: "À",
    free: "Personne : le libérer",
    follows:
      "Qui le reçoit voit tout ce que sait sa nation. Qui perd son dernier héros ne le voit plus.",
    nobody: "Personne ne peut encore le prendre. Invitez d’abord un remplaçant.",
    invite: "Quiconque ouvre ce lien peut se proposer comme remplaçant.",
    submit: "Confier",
    close: "Fermer",
  },
  map: { title: "La carte", yours: "Vous seul la voyez, jusqu’à la fin de la campagne." },
  terms: {
    title: "Les conditions",
    length: (turns, width, height) =>
      `${count(turns, { one: "# tour", other: "# tours" })}, sur une carte de ${width} × ${height}.`,
    pace: (time) =>
      time
        ? `Vous avez ${time} pour donner les ordres d’un tour. Il se clôt plus tôt si tous l’ont fait.`
        : "Pas d’échéance : un tour se clôt quand tous ont donné leurs ordres, ou quand le maître du jeu le décide.",
    automatic: "Les duels sont tirés au sort automatiquement, selon les niveaux.",
    reported: (time) =>
      `Vous disputez vos duels ailleurs, et les vainqueurs sont inscrits ici${time ? ` sous ${time}, ou sinon tirés au sort` : ", sans échéance"}.`,
    masterPlays: "Le maître du jeu joue aussi, et ne voit que ce que voit sa nation.",
    masterRuns: "Le maître du jeu ne joue pas, et voit toute la carte.",
    lapses: (day) => `Si elle n’a pas commencé le ${day}, elle est annulée.`,
    unusual: "Ce qui change des règles habituelles",
    usually: (value) => `(d’habitude ${value})`,
    rules: "Lire les règles",
  },
  standIn: {
    offer:
      "Cette campagne a commencé. Devenez remplaçant, et le maître du jeu pourra vous confier un héros.",
    join: "Devenir remplaçant",
    waiting:
      "Vous êtes remplaçant. Vous recevrez une lettre si le maître du jeu vous confie un héros.",
    dismissed: "Le maître du jeu a confié vos héros à d’autres. Il peut vous en rendre un.",
  },
  refusals: {
    CAMPAIGN_FULL: (p) => `Cette campagne compte déjà ${p.max} joueurs et remplaçants.`,
    CAMPAIGN_STARTED:
      "La campagne a commencé. Seul le maître du jeu peut encore vous donner un héros.",
    HERO_TAKEN: (p) => `Quelqu’un vient de prendre ${p.hero}.`,
    MASTER_SEES_ALL: "Vous avez vu toute la carte, vous ne pouvez donc pas y jouer.",
  },
} satisfies GatheringWords;
