import { grammar } from "../../../i18n/grammar";
import type { FinanceWords } from ".";

const { number, count } = grammar("fr");

const roles: Record<string, string> = {
  reference: "Référence",
  amount: "Montant",
  account: "Joueur",
  date: "Date",
  status: "Statut",
};
const expected: Record<string, string> = {
  reference:
    "Chaque paiement doit avoir une référence de 128 caractères au plus, qu’un tableur n’a pas arrondie.",
  amount: "Un montant est un nombre, avec le séparateur décimal des autres lignes.",
  date: "Une date doit être complète, avec le jour et le mois dans l’ordre des autres lignes.",
  status: "Un statut doit dire payé, remboursé ou échoué.",
};

export default {
  zone: "Fuseau horaire",
  firstDay: "Premier jour",
  lastDay: "Dernier jour",
  saveCsv: "Enregistrer en CSV",
  deleted: "Un compte supprimé",
  firstListed: (listed) => `La liste s’arrête à ${number(listed)} lignes.`,
  close: {
    month: "Mois",
    soFar: "Ce mois n’est pas terminé. Ses chiffres sont provisoires.",
    summary: "En circulation",
    about:
      "La monnaie en circulation est tout ce que la maison ne détient pas. Une entrée en fait venir de la maison, une sortie lui en rend. Les trois dernières lignes disent où se trouve le solde de clôture.",
    figures: {
      opening: "Solde d’ouverture",
      sources: "Entrées",
      sinks: "Sorties",
      closing: "Solde de clôture",
      in_wallets: "Dans les bourses",
      debt: "Dettes",
      staked: "Mises en jeu",
      prizes: "Prix versés",
    },
    movements: "Mouvements",
    balanceByDay: "En fin de journée",
    flowsByDay: "Entrées et sorties par jour",
    entries: "Écritures",
    amount: "Montant",
    house: "Comptes de la maison",
    contest: "Concours",
    winners: "Gagnants",
    total: "Total",
    noPrizes: "Aucun prix n’a été versé.",
    debts: "Dettes en fin de mois",
    player: "Joueur",
    noDebts: "Personne n’a de dette.",
    owed: (debtors, silver) =>
      `${count(debtors, { one: "# joueur doit", other: "# joueurs doivent" })} ${number(silver)} en argent.`,
    sheetHeads: ["Rubrique", "Poste", "Monnaie", "Montant"],
    kinds: {
      welcome: "Cadeaux de bienvenue",
      grant: "Versements",
      top_up: "Recharges de test",
      exchange: "Change de l’or",
      reward: "Récompenses",
      prize: "Prix",
      purchase: "Achats",
      stake: "Mises des robots",
      settlement: "Règlements",
      refund: "Mises rendues",
      transfer: "Virements",
      adjustment: "Ajustements",
      reversal: "Contre-passations",
      chargeback: "Rétrofacturations",
    },
  },
  reconcile: {
    about:
      "Compare le CSV de votre prestataire de paiement aux versements d’or, par leurs références. Rien n’est modifié, et le fichier n’est pas conservé.",
    period: "Les jours dont le fichier doit contenir les versements. Par défaut, ceux du fichier.",
    daysApart: "Jours d’écart admis entre un paiement et son versement",
    choose: "Choisir un fichier…",
    again: "Comparer à nouveau",
    question: "Une question sur le fichier",
    leaveColumn: "Ignorer cette colonne",
    forget: "Oublier mes réponses",
    roles,
    noColumn: "Aucune",
    order: "Ordre des dates",
    orders: { dmy: "jour en premier", mdy: "mois en premier", ymd: "année en premier" },
    mark: "Séparateur décimal",
    marks: { point: "Point : 1,234.50", comma: "Virgule : 1.234,50" },
    asWritten: "Automatique",
    price: "Prix d’une pièce d’or",
    priceHint:
      "Dans la devise du fichier, par exemple 0,99. Indiquez 1 si les montants sont en or.",
    reading: "Comment le fichier a été lu",
    skipped: (lines) => `Lignes prises pour des titres, des notes ou des totaux : ${lines}.`,
    readSo: "Le lire ainsi",
    agree: "Le fichier et les comptes concordent",
    disagree: (found) => count(found, { one: "# écart", other: "# écarts" }),
    totals: "Total",
    rows: "Lignes lues",
    matched: "Paiements rapprochés",
    cancelled: "Annulés des deux côtés",
    paid: "Payé, net des remboursements",
    granted: "Versé, net des annulations",
    line: (line) => `Ligne ${line}`,
    entry: (entry) => `Écriture ${entry}`,
    more: "Afficher la suite",
    sheetHeads: [
      "Écart",
      "Référence",
      "Ligne",
      "Or payé",
      "Payeur",
      "Payé le",
      "Écriture",
      "Versé",
      "Monnaie",
      "Joueur",
      "Versé le",
    ],
    kinds: {
      missing_grant: ["Payé, mais pas versé", "Versez l’or sous cette référence."],
      missing_payment: [
        "Versé, mais pas payé",
        "Cherchez le paiement dans le fichier suivant ou précédent. S’il n’y est pas, contre-passez le versement.",
      ],
      doubled_payment: [
        "En double dans le fichier",
        "Une référence n’est versée qu’une fois. Demandez au prestataire si le joueur a été débité deux fois.",
      ],
      doubled_grant: [
        "Versé deux fois",
        "Ce versement en répète un autre, sous une autre graphie. Contre-passez-le.",
      ],
      different_amount: [
        "Montant différent",
        "Contre-passez le versement, puis versez le bon montant en ajoutant /2 à la référence.",
      ],
      different_account: [
        "Joueur différent",
        "Contre-passez le versement, puis versez au bon joueur en ajoutant /2 à la référence.",
      ],
      different_date: [
        "Date différente",
        "Le paiement et son versement peuvent tomber dans deux mois différents.",
      ],
      different_reference: [
        "Référence écrite autrement",
        "Seuls la casse, les espaces ou les zéros de tête diffèrent. Ne versez pas à nouveau.",
      ],
      reversed: [
        "Contre-passé, mais toujours payé",
        "Remboursez le joueur, ou versez à nouveau en ajoutant /2 à la référence.",
      ],
      charged_back: [
        "Rétrofacturé, mais toujours payé",
        "Le fichier ne montre aucun remboursement. Il figure peut-être dans un fichier ultérieur.",
      ],
      refunded: ["Remboursé, mais toujours versé", "Rétrofacturez le versement."],
    },
  },
  exports: {
    format: "Format",
    formats: {
      csv: ["CSV", "Une ligne par mouvement, pour tout tableur ou programme."],
      xlsx: [
        "XLSX",
        "Un classeur. S’il est gros, il se prépare plusieurs minutes avant d’arriver.",
      ],
      journal: [
        "hledger",
        "Un journal avec les soldes d’ouverture, que hledger vérifie à la lecture.",
      ],
    },
    period: "Les deux jours sont inclus. Laissez-les vides pour tout exporter.",
    account: "Compte",
    all: "Tout",
    onePlayer: "Un joueur",
    name: "Nom du joueur",
    submit: "Exporter",
    running: "Export en cours. Restez sur cette page jusqu’à l’enregistrement du fichier.",
    received: (megabytes) => `${number(megabytes)} Mo reçus`,
    stop: "Arrêter",
    saved: (name) => `Enregistré sous ${name}.`,
    latest: "Derniers exports",
  },
  refusals: {
    INVALID_MONTH: "Choisissez un mois entre 2000 et 2199.",
    INVALID_DAY: "Choisissez des jours entre 2000 et 2199.",
    INVALID_PERIOD: "La période se termine avant de commencer.",
    UNKNOWN_TIME_ZONE: "Le serveur ne connaît pas ce fuseau horaire.",
    MONTH_NOT_BEGUN: "Ce mois n’a pas commencé dans ce fuseau horaire.",
    STILL_SUMMING: (p) =>
      `Il reste environ ${number(Number(p.entries))} écritures à totaliser. Réessayez dans un instant.`,
    WHICH_COLUMN: (p) => `Quelle est la colonne « ${roles[String(p.role)]} » ?`,
    WHICH_DATE_ORDER: (p) =>
      `La ligne ${p.line} porte la date ${p.value}. De quel jour s’agit-il ?`,
    WHICH_DECIMAL_MARK: (p) =>
      `La ligne ${p.line} porte le montant ${p.value}. Quel est le séparateur décimal du fichier ?`,
    WHICH_PRICE: (p) =>
      `La ligne ${p.line} porte le montant ${p.value}, qui semble être en devise. Combien coûte une pièce d’or ?`,
    WHICH_PERIOD:
      "Le fichier n’a pas de dates. Indiquez son premier et son dernier jour, puis comparez à nouveau.",
    INVALID_PRICE: "Un prix est un nombre supérieur à zéro, par exemple 0,99.",
    NOT_A_CSV: "Ce n’est pas un fichier CSV. Dans votre tableur, enregistrez-le en CSV.",
    NO_PAYMENTS: "Le fichier ne contient aucun paiement.",
    PAYMENTS_TOO_LARGE: (p) => `Le fichier dépasse ${p.max} Mio. Découpez-le par période.`,
    TOO_MANY_PAYMENTS: (p) =>
      `Le fichier dépasse ${number(Number(p.max))} lignes. Découpez-le par période.`,
    TOO_MANY_GRANTS: (p) =>
      `La période compte plus de ${number(Number(p.max))} versements. Choisissez-en une plus courte.`,
    UNREADABLE_ROW: (p) =>
      `La ligne ${p.line} ne correspond pas aux en-têtes. Cherchez un guillemet non refermé, ou un séparateur dans une cellule sans guillemets.`,
    UNKNOWN_ZONE_IN_HEADING:
      "L’en-tête des dates nomme un fuseau horaire inconnu. Écrivez-le comme (Europe/Paris) ou (UTC+1).",
    UNREADABLE_CELL: (p) =>
      `Ligne ${p.line} : « ${p.value} » est illisible. ${expected[String(p.role)]}`,
    MIXED_CURRENCIES: (p) =>
      `Ligne ${p.line} : « ${p.value} » n’est pas dans la devise des lignes précédentes. Faites un fichier par devise.`,
    TOO_MANY_EXPORTS: "D’autres exports sont en cours. Réessayez quand l’un d’eux sera terminé.",
    WORKBOOK_TOO_LARGE: (p) =>
      `Un classeur contient au plus ${number(Number(p.max))} mouvements. Choisissez moins de jours, ou le CSV.`,
    DOWNLOAD_BROKEN: "Le téléchargement s’est interrompu, et rien n’a été enregistré. Réessayez.",
  },
} satisfies FinanceWords;
