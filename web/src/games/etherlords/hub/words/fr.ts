import { grammar } from "../../../../i18n/grammar";
import type { HubWords } from ".";

const { count } = grammar("fr");
const turns = (n: number) => count(n, { one: "# tour", other: "# tours" });

export default {
  pages: { play: "Jouer", create: "Nouvelle campagne", rules: "Règles" },
  signUp: "S’inscrire et jouer",
  alone: {
    title: "Seul contre les robots",
    about: (n) =>
      `Menez les quatre héros contre trois nations de robots${n ? ` pendant ${turns(n)}` : ""}, à votre rythme. Choisissez une nation, et c’est parti.`,
    name: (nation) => `Les ${nation} contre les robots`,
  },
  together: {
    title: "À plusieurs",
    about:
      "Fixez le rythme, de quelques minutes à plusieurs jours par tour, et envoyez le lien à seize joueurs au plus. Jouez vous-même, ou arbitrez seulement, sur votre propre carte si vous voulez. Des robots mènent les héros restants.",
    create: "Créer une campagne",
  },
  own: "Mes campagnes",
  open: "On cherche des joueurs",
  noneOpen: "Aucune campagne ne cherche de joueurs pour le moment.",
  finished: "Terminées",
  noneFinished: "Vos campagnes terminées seront gardées ici.",
  entry: {
    stages: {
      gathering: "Rassemblement",
      orders: "Ordres attendus",
      duels: "Duels",
      review: "Tour annulé",
      closing: "Classement à confirmer",
      over: "Terminée",
    },
    awaits: {
      orders: "Donnez vos ordres",
      duels: "Inscrivez les duels",
      review: "À vous de clore le tour",
      closing: "Confirmez le classement",
    },
    place: (place) => (place === 1 ? "Victoire" : `${place}e place`),
    substitute: "Remplaçant",
    taken: (n) => `${n} héros pris sur 16`,
    free: (n) => count(n, { one: "# héros libre", other: "# héros libres" }),
    turn: (turn, of) => `tour ${turn} sur ${of}`,
    turns,
    paused: "en pause",
    until: (moment) => `jusqu’au ${moment}`,
    pace: (time) => `${time} par tour`,
    noDeadline: "sans échéance",
    reported: "duels déclarés",
  },
  refusals: {
    TOO_MANY_CAMPAIGNS: (p) =>
      `Vous êtes déjà maître du jeu de ${p.max} campagnes. Terminez-en une, ou annulez-la.`,
    HEROES_OF_TWO_NATIONS: "Tous vos héros doivent être de la même nation.",
    UNKNOWN_HERO: "Ce héros n’existe pas.",
  },
} satisfies HubWords;
