import type { ConductWords } from ".";

export default {
  kinds: { mute: "Silence", jail: "Prison", ban: "Bannissement" },
  report: {
    button: "Signaler",
    titles: {
      line: "Signaler ce message",
      letter: "Signaler cette lettre",
      divorce: "Signaler ce motif",
      player: "Signaler ce joueur",
      deal: "Signaler un joueur de cette donne",
    },
    shared: {
      line: "Un modérateur lira ce message et ceux qui l’entourent, même dans une conversation privée.",
      letter: "Un modérateur lira cette lettre, et celle à laquelle elle répond.",
      divorce: "L’équipe lira ce motif, et un inquisiteur pourra le réécrire.",
      player:
        "Un modérateur verra le nom de ce joueur et ses derniers messages, y compris ceux qu’il vous a envoyés en privé.",
      deal: "Un modérateur reverra la donne une fois qu’elle sera finie.",
    },
    whom: "De qui s’agit-il ?",
    comment: "Qu’est-ce qui ne va pas ?",
    optionalComment: "Qu’est-ce qui ne va pas ? (facultatif)",
    submit: "Envoyer le signalement",
    thanks: "Merci. L’équipe a reçu votre signalement, et le joueur ne saura pas de qui il vient.",
  },
  sanction: {
    title: "Sanctions et recours",
    none: "Vous n’avez aucune sanction.",
    until: (moment) => `jusqu’au ${moment}`,
    ended: (moment) => `a pris fin le ${moment}`,
    lifted: (moment) => `sanction levée le ${moment}`,
    forEver: "définitif",
    imposed: (moment) => `Prononcée le ${moment}`,
  },
  appeal: {
    open: "Faire appel",
    once: "Vous ne pouvez faire appel qu’une fois par sanction : dites tout ce qui compte.",
    text: "Pourquoi faudrait-il la lever ?",
    submit: "Envoyer le recours",
    made: (moment) => `Recours du ${moment}`,
    waiting: "En attente d’une réponse.",
    granted: "Le recours est accepté",
    rejected: "Le recours est rejeté",
    ofBot: (name) => `Votre robot ${name}`,
  },
  banned: {
    title: "Ce compte est banni",
    lead: "Si vous faites appel, reconnectez-vous plus tard pour lire la réponse.",
    back: "Retour à la connexion",
  },
  refusals: {
    NOTHING_TO_REPORT: "Ce que vous voulez signaler n’est plus là.",
    NOT_YOURSELF: "C’est vous.",
    TEXT_EMPTY: "Écrivez d’abord quelque chose.",
    SANCTION_NOT_FOUND: "Cette sanction n’existe pas.",
    SANCTION_OVER: "Cette sanction a déjà pris fin.",
    ALREADY_APPEALED: "Vous avez déjà fait appel de cette sanction.",
  },
} satisfies ConductWords;
