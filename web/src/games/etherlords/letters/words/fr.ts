import type { LettersWords } from ".";

export default {
  kinds: {
    report: ({ turn }) => [`Rapport du tour ${turn}`],
    begun: () => [
      "C’est parti",
      "Vos héros attendent leurs premiers ordres sur leur territoire de départ.",
    ],
    taken_back: ({ turn }) => [
      `Le tour ${turn} est annulé`,
      `Le maître du jeu a annulé le tour ${turn}, et va le rejouer. Son rapport ne vaut plus, et les ordres déjà donnés pour le tour suivant sont effacés.`,
    ],
    handed: ({ heroes }) => [`Vous menez ${heroes}`, `Le maître du jeu vous a confié ${heroes}.`],
    duels: ({ turn }) => [
      `Duels du tour ${turn}`,
      `Le tour ${turn} attend des duels que vous devez disputer, ou dont vous devez noter le vainqueur. La page de la campagne les donne, avec leurs niveaux.`,
    ],
    duels_reminder: ({ turn }) => [
      `Rappel : duels du tour ${turn}`,
      "Des duels sont encore sans vainqueur. Ceux qui le resteront à l’échéance seront tirés au sort.",
    ],
    reminder: ({ turn, heroes }) => [
      `Rappel : ordres du tour ${turn}`,
      `Vous n’avez pas donné d’action à ${heroes}. Un héros qui n’en a pas à l’échéance reste sur place.`,
    ],
  },
  deadline: (moment) => `Échéance : ${moment}.`,
  nextDeadline: (moment) => `Prochaine échéance : ${moment}.`,
  toCampaign: "Ouvrir la campagne",
  save: "Enregistrer en texte",
} satisfies LettersWords;
