import { grammar } from "../../i18n/grammar";
import type { AccountWords } from ".";

const { count } = grammar("fr");

export default {
  title: "Mon compte",
  credentials: "Connexion",
  data: "Vos données",
  confirm: "Confirmer",
  save: "Enregistrer dans un fichier",
  currentPassword: "Votre mot de passe",
  newPassword: "Nouveau mot de passe",
  name: {
    change: "Changer de nom",
    next: "Nouveau nom",
    about: "Vous gardez vos amis, votre mariage et votre bourse. Votre ancien nom redevient libre.",
  },
  password: {
    change: "Changer de mot de passe",
    about: "Le changer déconnecte vos autres appareils.",
    changed: "Il est changé, et vos autres appareils sont déconnectés.",
  },
  codes: {
    title: "Codes de secours",
    make: "Créer de nouveaux codes",
    none: "Vous n’en avez pas. Eux seuls permettent de revenir si vous oubliez votre mot de passe.",
    left: (n) => count(n, { one: "Il vous reste # code.", other: "Il vous reste # codes." }),
    about:
      "Chaque code permet de choisir un nouveau mot de passe, une fois. Les nouveaux codes remplacent les anciens.",
    keep: "Gardez-les en lieu sûr. Ils ne seront plus affichés.",
  },
  recover: {
    title: "Mot de passe oublié",
    lead: "Donnez l’un des codes de secours créés sur la page de votre compte.",
    code: "Code de secours",
    submit: "Enregistrer le mot de passe",
    done: "Votre nouveau mot de passe est enregistré, et tous vos appareils sont déconnectés.",
  },
  sessions: {
    title: "Vos appareils connectés",
    unnamed: "Un appareil sans nom",
    current: "Cet appareil",
    times: (started, used) => `Depuis le ${started} · dernière utilisation le ${used}`,
    end: "Fermer cette session",
  },
  bots: {
    title: "Vos robots",
    about: (max) =>
      `Un robot est un compte pour l’un de vos programmes, qui joue par l’API. Les autres joueurs voient que c’est un robot, et il commence sans argent. Vous pouvez en avoir ${max}.`,
    create: "Créer un robot",
    name: "Nom du robot",
    keyOf: (name) => `La clé de ${name}`,
    keep: "Donnez cette clé à votre programme comme jeton. Elle ne sera plus affichée.",
    hasKey: "Il a une clé.",
    noKey: "Il n’a pas de clé et ne peut pas jouer.",
    replace: "Nouvelle clé",
    revoke: "Révoquer la clé",
    oldKeyStops: "Un programme qui utilise la clé actuelle sera déconnecté.",
    remove: "Supprimer le robot",
    removal: "Le robot disparaîtra pour de bon, avec sa bourse et son niveau.",
  },
  sanctions: {
    title: "Sanctions et recours",
    about: "Ce que les modérateurs ont décidé à votre sujet, et pourquoi.",
    open: "Les consulter",
  },
  export: {
    title: "Export",
    about: "Profil, messages, lettres, achats, argent et donnes, dans un seul fichier JSON.",
    busy: "Nous rassemblons vos données…",
    submit: "Télécharger mes données",
  },
  deletion: {
    title: "Suppression",
    about: "Quitter la fête pour de bon.",
    open: "Supprimer mon compte",
    lost: "Vous perdrez votre nom, votre bourse, votre niveau, vos objets, vos messages et vos robots, et votre mariage prendra fin. C’est irréversible.",
    kept: "Les livres de comptes, vos donnes passées et les dossiers de modération sont conservés.",
    submit: "Supprimer définitivement",
  },
  refusals: {
    WRONG_PASSWORD: "Ce n’est pas votre mot de passe.",
    WRONG_NAME_OR_CODE: "Le nom ou le code est faux, ou ce code a déjà servi.",
    TOO_MANY_BOTS: (p) => `Vous pouvez avoir ${p.max} robots au plus.`,
    BOTS_USED_UP: (p) => `Vous avez créé ${p.max} robots en tout, et c’est la limite.`,
    UNDER_SANCTION: "Il faut attendre la fin de la sanction.",
    NOT_FOR_BOTS: "Ce n’est pas permis à un compte de robot.",
    BOT_NOT_FOUND: "Ce robot n’existe plus.",
  },
} satisfies AccountWords;
