import { grammar } from "../../../../i18n/grammar";
import type { RulesWords } from ".";

const { count, number } = grammar("fr");
const turns = (n: number) => count(n, { one: "# tour", other: "# tours" });
const levels = (n: number) => count(n, { one: "# niveau", other: "# niveaux" });

export default {
  title: "Comment jouer à Etherlords",
  brief: "En bref",
  contents: "Chapitres",
  essentials: (f) => [
    "Quatre nations de quatre héros partent chacune d’un seul territoire, dans un monde qu’elles ne voient pas.",
    "À chaque tour, vous donnez en secret un ordre à chacun de vos héros. Puis les seize agissent en même temps.",
    "Un territoire est à vous quand seule votre nation s’y tient et qu’aucun indigène ne le garde. Il vous donne alors des ressources et des points à chaque tour.",
    `Les ressources paient de meilleures armées, qui gagnent plus de duels. La nation en tête après ${turns(f.turns)} l’emporte.`,
  ],
  usual:
    "Ce sont les valeurs habituelles. Le maître du jeu peut toutes les changer en créant sa campagne.",
  titles: {
    world: "Le monde",
    fog: "Le brouillard",
    wealth: "Ressources et points",
    orders: "Les ordres",
    turn: "Un tour",
    duels: "Les duels",
    master: "Le maître du jeu",
    maps: "Les fichiers de carte",
  },
  chapters: (f) => ({
    world: [
      `La carte compte ${f.width} × ${f.height} hexagones et n’a pas de bord : qui sort d’un côté revient par l’autre. Chaque territoire a six voisins, et un numéro qui ne dit rien de sa position.`,
      "Les nations sont les Chaots, les Kinets, les Synthets et les Vitals. Leurs héros s’appellent HC1 à HC4, HK1 à HK4, HS1 à HS4 et HV1 à HV4. Vous pouvez mener plusieurs héros d’une même nation ; des robots mènent ceux que personne ne prend.",
      `Chaque nation a un territoire de départ qui produit ${f.home} et où nulle autre ne peut entrer. Sur une carte générée, ces départs sont régulièrement espacés et ont les mêmes ressources et indigènes à ${f.fair_steps} pas à la ronde.`,
    ],
    fog: [
      "Votre nation sait ce que contient un territoire dès qu’un de ses héros s’y est arrêté. Des territoires voisins, vous n’apprenez que le numéro.",
      "Vous voyez le présent sur les terres que vous possédez ou occupez, ainsi que les héros ennemis qui les bordent. Ailleurs, la carte montre ce que vous avez vu en dernier, et quand.",
      "Les équipiers partagent une carte, voient leurs ordres et ont leur propre discussion. Les scores sont publics. À la fin, le brouillard se lève et toute la campagne peut être revue.",
    ],
    wealth: [
      "Un territoire donne des ressources primaires (P), secondaires (S) et majeures (M). Chacun des quatre héros en reçoit un quart, et le reste de la division attend le tour suivant.",
      `À chaque tour, vous marquez ${number(f.points.primary)} par P que donnent vos terres, ${number(f.points.secondary)} par S et ${number(f.points.major)} par M. Ainsi T10 P500 S20 vaut ${number(f.example)} par tour. Dépenser ne coûte aucun point, et les ex æquo partagent leur place.`,
      `L’armée d’un héros est d’abord de niveau 1. Le niveau 2 lui coûte ${f.level_2}, et le niveau 3 encore ${f.level_3}.`,
    ],
    orders: [
      "Un héros fait une action par tour, et peut en plus acheter une armée. Cliquez sur la carte, ou écrivez comme ci-dessous. Vos ordres restent modifiables jusqu’à la clôture du tour : à l’échéance, quand chaque héros a son action, ou sur décision du maître du jeu. Passez donc vos achats avant votre dernière action. Sans ordre, un héros reste sur place.",
      "La casse et les espaces sont sans importance. Mettez un ordre par ligne, ou séparez-les par des points-virgules ; # ouvre un commentaire. Vous pouvez aussi coller un courriel entier, et vérifier ce qui a été lu avant de l’enregistrer. Si une ligne est fausse, on vous dit laquelle et pourquoi, et aucune n’est enregistrée.",
    ],
    turn: [
      "Les armées sont achetées.",
      "Tous les déplacements ont lieu ensemble, puis les attaques. Seul compte l’endroit où un héros s’arrête.",
      "Les héros de nations différentes réunis sur un territoire se battent en duel, jusqu’à ce qu’il ne reste qu’une nation.",
      "L’indigène affronte ceux qui restent chez lui, le plus fort d’abord. Battu, il disparaît pour de bon.",
      "Une nation seule sur un territoire sans indigène le prend, même à une autre nation.",
      "Chaque territoire donne ses ressources et ses points.",
      "Chaque nation reçoit son rapport, sur la page de la campagne et par courrier.",
    ],
    duels: [
      `Un duel se joue à un contre un : le plus haut niveau du territoire affronte le plus haut d’une autre nation. Un héros dont la nation y est moins nombreuse perd ${levels(f.outnumbered_penalty)}.`,
      `Un héros battu rentre à son territoire de départ et perd ${levels(f.defeat_penalty)} pour ${turns(f.weak_turns)}. Une nouvelle défaite relance ce délai. Le malus du nombre s’y ajoute, mais nul ne descend sous le niveau 0.`,
      "Quand les duels sont déclarés, le tour attend que vous les jouiez où bon vous semble, et le maître du jeu inscrit les vainqueurs. Ils viennent par vagues, car un vainqueur peut avoir un autre duel à livrer. Un duel sans vainqueur à l’échéance est tiré au sort, comme celui où aucune personne ne combat.",
      "Les duels automatiques sont tous tirés au sort, avec ces chances :",
    ],
    master: [
      "Qui crée une campagne en est le maître du jeu. Il la lance, et voit qui doit encore donner ses ordres.",
      "Il peut saisir les ordres d’un joueur, repousser une échéance, mettre en pause, clore le tour, confier un héros à un remplaçant ou à un robot, noter les vainqueurs des duels, annuler le dernier tour ou toute la campagne. Chacun de ces actes figure au journal que lisent tous les joueurs, et rien n’y est effacé.",
      "S’il ne fait qu’arbitrer, il voit toute la carte et peut apporter la sienne. S’il joue aussi, il ne voit et ne commande que sa nation : la carte est générée, il ne peut pas l’exporter avant la fin, et les duels de sa nation sont inscrits par l’adversaire ou tirés au sort.",
    ],
    maps: [
      "Un maître du jeu qui ne joue pas peut enregistrer une carte, la retoucher dans un éditeur de texte ou un tableur, puis l’importer. Il la voit, avec un contrôle de son équité, avant de s’en servir.",
      "Une carte a de 3 × 3 à 100 × 100 territoires : un par case, chacun avec son numéro, et un départ par nation. Les positions partent de 0, et chaque rangée est décalée d’une demi-case à droite de celle du dessus.",
    ],
  }),
  orders: (f) => ({
    "HC1 D T50": `Aller sur un territoire voisin, ou jusqu’à ${f.own_land_steps} pas si tout le chemin, départ et arrivée compris, est à votre nation.`,
    "HC1 A HS2":
      "Attaquer un héros voisin. S’il bouge, vous le suivez sur votre territoire ou sur un territoire voisin ; sinon vous allez là où il était. Les attaques partent du territoire au plus grand numéro, et un héros déjà rejoint par un attaquant fait face sur place.",
    "HC1 A I": "Attaquer l’indigène de votre territoire, ou l’indigène connu d’à côté.",
    "HC1 A I T12": "De même, quand il y a le choix entre plusieurs.",
    "HC1 R": "Se reposer : rester, tout en ayant donné son ordre.",
    "HC1 L 2": "Acheter le niveau d’armée suivant, 2 ou 3. Ce n’est pas l’action du tour.",
  }),
  lead: "Niveaux d’avance",
  chance: "Chance de gagner",
  asLines: "En lignes",
  aboutLines:
    "Un territoire par ligne, ses mots dans n’importe quel ordre. T est son numéro ; P, S et M sa production ; I le niveau de son indigène ; @ sa position ; HC, HK, HS ou HV un territoire de départ. Ce qui est omis vaut 0.",
  asTable: "En CSV",
  aboutTable:
    "Virgules, points-virgules ou tabulations, les colonnes dans n’importe quel ordre, avec un titre au-dessus si vous voulez. L’en-tête peut être en anglais, en français ou en russe :",
} satisfies RulesWords;
