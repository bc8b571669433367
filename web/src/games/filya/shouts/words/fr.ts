import type { ShoutWords } from ".";

export default {
  shouts: {
    hello: "Salut la compagnie !",
    luck: "Bonne chance !",
    nice: "Bien joué !",
    oops: "Oups…",
    hurry: "On ne va pas y passer la nuit !",
    thanks: "Merci pour la partie !",
    laugh: "Rit",
    wow: "S’étonne",
    sad: "Soupire",
    angry: "Enrage",
    tea_patience: "Laissons infuser…",
    tea_sugar: "Doux comme du sucre !",
    kvass_cheers: "Ça, ça pique le nez !",
    kvass_refill: "Remettez-moi un pli !",
    mead_toast: "À la mamka !",
    mead_song: "J’aime le son de la corne, le soir !",
    moo: "Meuh !",
  },
  title: "Lancer un cri",
  needsDrink: (drink) => `S’ouvre avec une boisson : ${drink}`,
} satisfies ShoutWords;
