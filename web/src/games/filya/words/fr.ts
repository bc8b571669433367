import { grammar } from "../../../i18n/grammar";
import type { Suit } from "../cards/deck";
import type { FilyaWords } from ".";

const { number, count, list } = grammar("fr");

const SUITS = { C: "trèfle", S: "pique", H: "cœur", D: "carreau" };
const RANKS = {
  6: "six",
  7: "sept",
  8: "huit",
  9: "neuf",
  T: "dix",
  J: "valet",
  Q: "dame",
  K: "roi",
  A: "as",
};
const tricks = (n: number) => count(n, { one: "# pli", other: "# plis" });
const coins = (n: number) => count(n, { one: "# pièce d’argent", other: "# pièces d’argent" });

export default {
  name: "Filya",
  cards: {
    suits: SUITS,
    index: { 6: "6", 7: "7", 8: "8", 9: "9", T: "10", J: "V", Q: "D", K: "R", A: "A" },
    name: (rank, suit) => `${RANKS[rank]} de ${SUITS[suit]}`,
    mamka: "Mamka",
    mamkaName: "la mamka, dame de trèfle",
    asTrump: (name) => `${name}, atout`,
  },
  modes: {
    bot: { name: "Contre le robot", about: "Sans attendre et sans rien risquer." },
    two: { name: "En tête-à-tête", about: "Un duel où la moitié du jeu reste cachée." },
    three: { name: "À trois", about: "Chacun pour soi." },
    four: { name: "À quatre", about: "Chacun pour soi, avec toutes les cartes en jeu." },
    pairs: {
      name: "En équipes",
      about: "Deux contre deux. Les partenaires additionnent leurs plis.",
    },
    bot_easy: {
      name: "Contre le robot facile",
      about: "Il ne voit pas plus loin que le pli en cours.",
    },
    bot_hard: {
      name: "Contre le robot fort",
      about: "Il retient chaque carte et devine votre main.",
    },
    pro_two: {
      name: "Pro : en tête-à-tête",
      about: "Toute carte peut être jouée, et tout adversaire dénoncé.",
    },
    pro_three: {
      name: "Pro : à trois",
      about: "Toute carte peut être jouée, et tout adversaire dénoncé.",
    },
    pro_four: {
      name: "Pro : à quatre",
      about: "Toute carte peut être jouée, et tout adversaire dénoncé.",
    },
    pro_pairs: {
      name: "Pro : en équipes",
      about: "Toute carte peut être jouée, et tout adversaire dénoncé.",
    },
    npc_sheriff: { name: "Le défi du shérif", about: "Une donne contre le personnage du lieu." },
    npc_mechanic: {
      name: "Le défi du mécanicien",
      about: "Une donne contre le personnage du lieu.",
    },
    npc_barman: { name: "Le défi du barman", about: "Une donne contre le personnage du lieu." },
    npc_abbot: { name: "Le défi de l’abbé", about: "Une donne contre le personnage du lieu." },
    npc_elder: { name: "Le défi du doyen", about: "Une donne contre le personnage du lieu." },
    jail_bot: {
      name: "Prison : contre le robot",
      about: "Pas d’argent : seulement de l’expérience et des succès.",
    },
    jail_two: {
      name: "Prison : en tête-à-tête",
      about: "Pas d’argent : seulement de l’expérience et des succès.",
    },
    jail_three: {
      name: "Prison : à trois",
      about: "Pas d’argent : seulement de l’expérience et des succès.",
    },
    jail_four: {
      name: "Prison : à quatre",
      about: "Pas d’argent : seulement de l’expérience et des succès.",
    },
    jail_pairs: {
      name: "Prison : en équipes",
      about: "Pas d’argent : seulement de l’expérience et des succès.",
    },
    tournament_single: {
      name: "Tournoi individuel",
      about: "À quatre, chacun pour soi, aux mises de tournoi.",
    },
    tournament_pairs: {
      name: "Tournoi par équipes",
      about: "Deux contre deux, aux mises de tournoi.",
    },
  },
  lobby: {
    lesson: "Donne d’initiation",
    history: "Mes donnes",
    place: (name) => `Votre lieu en ville : ${name}. Les tables réunissent ceux qui s’y trouvent.`,
    map: "Plan de la ville",
    tournaments: "Tournois",
    strength: "Force du robot",
    strengths: { bot_easy: "Facile", bot: "Normal", bot_hard: "Fort" },
    league: "Type de table",
    leagues: { ordinary: "Tables ordinaires", pro: "Tables pro" },
    proLocked: (done, needed) =>
      `Les tables pro s’ouvrent après ${number(needed)} donnes terminées. Vous en êtes à ${number(done)}.`,
    proTerms: (c) =>
      `Qui est pris à tricher perd son entrée et verse ${coins(c.caught_payment)} à chaque autre joueur. Une fausse accusation coûte ${number(c.false_call_payment)}.`,
    newHere: "Vous découvrez Filya ?",
    lessonPitch:
      "Les valets sont atouts, et l’on gagne en ne faisant aucun pli. Le reste s’apprend en deux minutes.",
    takeLesson: "Jouer la donne d’initiation",
    playBot: "Défier le robot",
    sit: "Prendre place",
    invite: "Inviter",
    free: "Gratuit",
    entry: "Entrée",
    reward: ({ silver, experience }) =>
      `Une victoire ou une nulle rapporte ${coins(silver)} et ${number(experience)} d’expérience.`,
    fines: (s) =>
      `En plus de l’entrée, une mauvaise donne coûte jusqu’à ${coins(Math.max(s.horn_fine, s.tryukha_fine, s.stinking_horn_fine, s.stinking_tryukha_fine))} d’amende, et ${number(s.stink_payment)} pour chaque joueur resté sans pli.`,
    nobody: "Personne n’attend pour l’instant",
    waiting: (names) => `${list(names)} ${names.length === 1 ? "attend" : "attendent"}`,
    earn: "Gagner des pièces contre le robot",
    back: "Retour aux tables",
  },
  waiting: {
    title: "En attente de joueurs",
    missing: (n) =>
      count(n, { one: "Il manque encore un joueur…", other: "Il manque encore # joueurs…" }),
    starting: "On bat les cartes…",
    takenAtDeal: "prélevée seulement au début de la donne.",
    cancel: "Ne plus attendre",
    noSeat: "Pas de place cette fois",
    lapsed:
      "Après plus d’une minute d’absence, votre place a été libérée. Rien ne vous a été prélevé.",
    again: "Attendre à nouveau",
  },
  gathering: {
    elsewhere: (place) => `Cette table se trouve ailleurs : ${place}.`,
    pickSeat: "Choisissez une place pour rejoindre cette table.",
    partners: "Les partenaires se font face.",
    sitHere: "S’asseoir",
    states: { free: "libre", kept: "hésite", ready: "en place", playing: "joue" },
    link: "Envoyez ce lien à ceux que vous voulez à votre table.",
    inPlay: "Une donne est en cours ici.",
    watch: "Regarder la donne",
    back: "Retourner à la table",
  },
  table: {
    bot: "Robot",
    trump: "Atout",
    trick: "Le pli",
    lastTrick: "Dernier pli",
    hand: "Main",
    dealer: "Donneur",
    about: (name: string) => `À propos de ${name}`,
    profile: "Voir le profil",
    playedCards: "Cartes tombées",
    dealerShort: "D",
    pair: (pair) => `Équipe ${pair}`,
    holds: (n) => count(n, { one: "# carte en main", other: "# cartes en main" }),
    tricksTaken: "Plis :",
    tricksWord: (n) => count(n, { one: "pli", other: "plis" }),
    meanings: { zero: "gagne", horn: "corne", tryukha: "trioukha" },
    secondsLeft: (n) => count(n, { one: "Encore # seconde", other: "Encore # secondes" }),
    away: "hors ligne",
    botPlays: "le robot joue",
    botPlaysForYou: "Un robot joue à votre place.",
    imBack: "Me revoilà",
    watching: "Vous regardez",
    yourTurn: "À vous de jouer",
    timedOut: "Temps écoulé : un robot joue cette carte",
    toMove: (name) => `${name} doit jouer`,
    played: (name, card) => `${name} : ${card}`,
    takes: (name) => `${name} remporte le pli`,
    youTake: "Vous remportez le pli",
  },
  duties: {
    lead: "Entamez comme vous voulez",
    free: "Jouez la carte de votre choix",
    suit: (suit) => `Fournissez à ${SUITS[suit]}`,
    trump: "Jouez atout",
    mamka: "Jouez la mamka",
  },
  refusals: {
    NOT_YOUR_TURN: "Ce n’est pas votre tour.",
    CARD_NOT_IN_HAND: "Cette carte n’est plus dans votre main.",
    MUST_FOLLOW_SUIT: (p) =>
      `Il faut fournir à ${SUITS[p.suit as Suit]}. Les valets et la mamka ne comptent pas.`,
    MUST_PLAY_TRUMP: "L’entame est à l’atout : il faut jouer atout.",
    MUST_PLAY_MAMKA: "L’entame est à l’atout : il faut jouer la mamka.",
    STALE_MOVE: "Cette carte arrive trop tard : la donne a avancé.",
    MOVE_TIMED_OUT: "Le temps est écoulé : un robot joue cette carte.",
    NOT_ON_AUTOPILOT: "Vous avez déjà repris votre place.",
  },
  crib: {
    title: "Aide-mémoire",
    ladder: "Les atouts de cette donne, du plus fort au plus faible :",
    counts: (c) =>
      `On gagne en ne faisant aucun pli. Finir à ${tricks(c.horn_tricks)}, c’est la corne ; à ${tricks(c.tryukha_tricks)}, la trioukha. Les deux valent une amende.`,
    trumpCard: (card) => `C’est votre carte qui a fixé l’atout : ${card}.`,
  },
  standings: {
    zero: "inflige la puanteur",
    neutral: "sans amende",
    horn: "corne",
    tryukha: "trioukha",
    stinking: { horn: "corne puante", tryukha: "trioukha puante" },
    stinks: ["reçoit la puanteur", "double puanteur", "triple puanteur"],
  },
  result: {
    over: "La donne est finie",
    zero: "Aucun pli : gagné !",
    headlines: { win: "Gagné !", draw: "Donne nulle", loss: "Perdu pour cette fois" },
    verdicts: { win: "Victoire", draw: "Nulle", loss: "Défaite" },
    voided: "Donne annulée",
    voidedExplained:
      "Cette donne a été arrêtée avant la fin. Elle ne compte pas et les entrées sont rendues.",
    tricks,
    pairTricks: (own, pair) => `${tricks(pair)} (sa part : ${own})`,
    net: "Argent",
    experience: "Expérience",
    gained: (experience) => `+${number(experience)} d’expérience`,
    notInPerson: "Un robot a joué certains coups.",
    noRewardUnlessInPerson: "Un robot a joué certains coups : pas de récompense.",
    vipTimes: (times) => `VIP : expérience ×${times}.`,
    hadToday: "Vous avez déjà reçu l’expérience de ce défi aujourd’hui.",
    nextTomorrow: "Ce défi redonnera de l’expérience demain.",
    ifFirstToday: "Seulement pour la première victoire du jour dans ce défi.",
    dropped: "Un robot a joué pendant une déconnexion : la donne ne compte pas au tournoi.",
    backToTournament: "Retour au tournoi",
    nextDealer: (name) => `prochain donneur : ${name}`,
    burned: (amount) => `Argent brûlé faute de pouvoir être partagé : ${amount}.`,
    settling: "On compte les pièces…",
    replay: "Revoir",
    shuffle: "Vérifier le mélange",
    shuffleClaim:
      "L’empreinte était visible dès le début de la donne ; c’est le SHA-256 des octets de la graine. Cela prouve que le mélange n’a pas changé en cours de jeu, et rien de plus.",
    digest: "Empreinte du mélange",
    seed: "Graine",
  },
  next: {
    again: "Une autre donne",
    leave: "Quitter la table",
    ready: (name) => `${name} rejoue`,
    deciding: (name) => `${name} hésite`,
    left: "Un joueur est parti",
  },
  replay: {
    title: "Revoir la donne",
    first: "Au début",
    previous: "Carte précédente",
    play: "Lecture",
    pause: "Pause",
    next: "Carte suivante",
    last: "À la fin",
    position: "Position dans la donne",
    result: "Résultat",
  },
  lesson: {
    players: ["Vous", "Meunier", "Boulanger", "Forgeron"],
    next: "Suite",
    signUp: "Créer un compte et jouer",
    keepSmall:
      "C’est permis, mais l’as vous resterait et pourrait faire le dernier pli. Jetez l’as.",
    steps: {
      goal: {
        title: "Zéro pli, c’est gagné",
        text: "Cinq plis sur neuf sont joués et vous n’en avez fait aucun. Évitez les quatre derniers et tout le monde vous paie.",
      },
      trumps: {
        title: "Les valets sont atouts",
        text: "Ici, l’atout est cœur. Tous les valets sont toujours atouts eux aussi, comme la dame de trèfle, la mamka.",
      },
      follow: {
        title: "Fournir la couleur",
        text: "Le Forgeron entame à pique : il faut fournir. Votre valet n’a de pique que l’air, c’est un atout. Jouez le sept de pique.",
      },
      six: {
        title: "Le six d’atout",
        text: "On demande de l’atout, il faut en jouer. Par chance, le six d’atout bat tous les valets : seule la mamka le dépasse. Jouez votre valet.",
      },
      horn: {
        title: "La mamka et la corne",
        text: "Sur une entame à l’atout, la mamka doit tomber, et elle bat tout. Finir avec un seul pli, c’est la corne : une amende.",
      },
      discard: {
        title: "Jeter le danger",
        text: "Vous n’avez plus de pique, toute carte est donc permise. C’est le moment de vous débarrasser de votre as.",
      },
      tryukha: {
        title: "La trioukha",
        text: "Le Boulanger a exactement trois plis : c’est la trioukha, une amende aussi. Seuls un et trois sont punis.",
      },
      last: {
        title: "Le dernier pli",
        text: "Votre as aurait fait celui-ci. Glissez le sept dessous.",
      },
      won: {
        title: "Aucun pli : gagné !",
        text: "Vous infligez la puanteur à la table. Chacun vous paie, et la corne et la trioukha règlent en plus leur amende.",
      },
    },
  },
} satisfies FilyaWords;
