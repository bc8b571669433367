import { grammar } from "../../../../i18n/grammar";
import type { SetupWords } from ".";
import { nationIn } from "./params";

const { count, number } = grammar("fr");

export default {
  title: "Nouvelle campagne",
  name: "Nom de la campagne",
  nameLacking: "Donnez un nom à la campagne.",
  role: {
    label: "Vous en êtes le maître du jeu",
    plays: {
      name: "Je joue aussi",
      about: "Vous ne verrez que ce que voit votre nation. Ce choix est définitif.",
    },
    runs: {
      name: "J’arbitre seulement",
      about:
        "Vous verrez toute la carte, et pouvez apporter la vôtre. Vous ne pourrez pas y jouer.",
    },
  },
  heroes: {
    label: "Vos héros",
    nation: "Votre nation",
    count: "Combien de héros vous menez",
    so: (n) => `${n} héros`,
    about: (heroes) => `Vous menez ${heroes}. Vous pourrez en changer jusqu’au début.`,
  },
  reach: {
    label: "Qui peut la rejoindre",
    link: { name: "Par lien", about: "Seuls ceux qui ont son lien la trouveront." },
    listed: {
      name: "Tout le monde",
      about: "Elle figurera parmi celles qui cherchent des joueurs.",
    },
  },
  pace: "Tours et duels",
  duels: {
    label: "Duels",
    automatic: {
      name: "Automatiques",
      about: "Chacun est aussitôt tiré au sort, selon les niveaux.",
    },
    reported: {
      name: "Déclarés",
      about: "Le tour attend que les joueurs les disputent ailleurs, et on inscrit les vainqueurs.",
    },
  },
  howLong: "Durée",
  unit: "Unité",
  units: { none: "sans échéance", minute: "minutes", hour: "heures", day: "jours" },
  settings: {
    turns: "Nombre de tours",
    turn_minutes: "Délai pour les ordres",
    duel_minutes: "Délai pour une vague de duels",
    reminder_percent: "Rappel quand il reste ce % du délai",
    own_land_steps: "Portée d’un déplacement sur ses terres",
    duel_odds: "Cote par niveau d’avance, contre 1",
    defeat_penalty: "Niveaux perdus après une défaite",
    weak_turns: "Tours que dure cette faiblesse",
    outnumbered_penalty: "Niveaux perdus en infériorité",
    level_2: "Prix d’une armée de niveau 2",
    level_3: "Supplément pour le niveau 3",
    points: "Points par ressource et par tour",
    width: "Largeur",
    height: "Hauteur",
    home: "Production d’un territoire de départ",
    fair_steps: "Rayon d’équité autour des départs",
    richest: "Production du plus riche territoire",
    native_percent: "Territoires à indigène, en %",
    strongest_native: "Niveau du plus fort indigène",
  },
  between: (least, most) => `Un nombre entier de ${number(least)} à ${number(most)}.`,
  badDeadline: "De 1 minute à 30 jours.",
  tooNarrow: (least) =>
    `Au moins ${least}. Pour une carte plus petite, réduisez le rayon d’équité, sous « Autres valeurs ».`,
  fold: {
    title: "Autres valeurs",
    changed: (n) => count(n, { one: "# modifiée", other: "# modifiées" }),
    groups: { play: "Le jeu", wealth: "Armées et points", land: "Génération de la carte" },
    restore: "Rétablir les valeurs habituelles",
  },
  map: {
    title: "La carte",
    hidden: "Une carte équitable est générée, et vous la découvrez avec les autres.",
    about: "Laissez faire le hasard, regardez d’abord une carte, ou importez la vôtre.",
    formats: "Les deux formats de fichier",
    generate: "Générer et voir",
    another: "En générer une autre",
    import: "Importer un fichier",
    discard: "Écarter ce fichier",
    generated: "Carte générée",
    refused: (file, line) => (line ? `${file}, ligne ${line} :` : `${file} :`),
    kept: "La carte ci-dessous reste inchangée.",
    anyway: "Utiliser cette carte quand même",
    consentLacking:
      "Cette carte n’est pas équitable. Cochez la case pour l’utiliser, ou changez-en.",
    fresh: "Une nouvelle carte sera générée.",
    shown: (width, height) => `La carte de ${width} × ${height} ci-dessus sera utilisée.`,
  },
  survey: {
    fair: "Cette carte est équitable.",
    unfair: "Cette carte n’est pas équitable.",
    faults: {
      homes_differ: "Les territoires de départ ne produisent pas autant.",
      spacing: "Les territoires de départ ne sont pas régulièrement espacés.",
      primary: "Certaines nations ont plus de ressources primaires à portée.",
      secondary: "Certaines nations ont plus de ressources secondaires à portée.",
      major: "Certaines nations ont plus de ressources majeures à portée.",
      natives: "Certaines nations ont des indigènes plus forts à portée.",
      no_major: "Une nation au moins n’a aucune ressource majeure à portée.",
    },
    within: (steps) =>
      `Ressources et niveaux des indigènes (I) à ${steps} pas de chaque départ, et distance des autres départs`,
    nation: "Nation",
    steps: "Écarts",
  },
  create: "Créer la campagne",
  next: "Vous aurez ensuite son lien, et la lancerez quand vos joueurs seront là.",
  refusals: {
    INVALID_SETTINGS: (p) => `Une des valeurs est inutilisable : ${p.field}.`,
    PLAYING_MASTER_BRINGS_NO_MAP: "Un maître du jeu qui joue ne peut pas apporter de carte.",
    UNKNOWN_MAP_FORMAT: "Une carte s’enregistre en texte ou en CSV.",
    MAP_HIDDEN: "La carte reste cachée jusqu’à la fin de la campagne.",
    MAP_FILE_TOO_LARGE: "Un fichier de carte pèse 1 Mio au plus.",
    MAP_EMPTY: "Ce fichier ne contient aucun territoire.",
    MAP_TOO_LARGE: (p) =>
      `Une carte fait ${p.max} × ${p.max} au plus, et ses positions partent de 0.`,
    MAP_TOO_SMALL: (p) => `Une carte fait au moins ${p.min} × ${p.min}.`,
    MAP_BAD_WORD: (p) =>
      `« ${p.text} » est illisible. Une ligne ressemble à T10 P500 S20 M1 I2 @3,7.`,
    MAP_BAD_NUMBER: (p) =>
      `« ${p.text} » n’est pas un nombre entier de 0 à ${number(Number(p.max))}.`,
    MAP_GIVEN_TWICE: (p) => `« ${p.text} » répète ce que cette ligne donne déjà.`,
    MAP_NO_NUMBER: "Le territoire n’a pas de numéro.",
    MAP_NO_POSITION: "Le territoire n’a pas de position : il lui faut x et y.",
    MAP_BAD_HOME: (p) => `« ${p.text} » n’est le départ d’aucune nation. Écrivez HC, HK, HS ou HV.`,
    MAP_UNKNOWN_COLUMN: (p) => `La colonne « ${p.text} » n’est pas de celles d’une carte.`,
    MAP_MISSING_COLUMN: (p) =>
      `Il manque à l’en-tête la colonne « ${p.column === "territory" ? "territoire" : p.column} ».`,
    MAP_EXTRA_CELL: (p) => `« ${p.text} » dépasse la dernière colonne de l’en-tête.`,
    MAP_REPEATED_NUMBER: (p) => `T${p.territory} figure déjà à la ligne ${p.first}.`,
    MAP_SHARED_CELL: (p) => `T${p.territory} et T${p.other} sont tous deux en @${p.x},${p.y}.`,
    MAP_HOLE: (p) => `La carte a un trou : aucun territoire en @${p.x},${p.y}.`,
    MAP_MISSING_HOME: (p) => `Cette nation n’a pas de territoire de départ : ${nationIn(p)}.`,
    MAP_REPEATED_HOME: (p) => `Cette nation a déjà un territoire de départ : ${nationIn(p)}.`,
    MAP_NATIVE_AT_HOME: (p) =>
      `T${p.territory} est un territoire de départ, et ne peut pas avoir d’indigène.`,
  },
} satisfies SetupWords;
