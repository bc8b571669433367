import { formatDuration as time } from "../../../../i18n/format";
import { figuresOf } from "../figures";
import type { RulesWords } from ".";

export default {
  title: "Les règles d’Ardoise",
  unitsLead:
    "Les nombres séparés par des barres vont par niveau. Les voisins d’un chiffre sont juste à sa gauche et à sa droite, dans sa rangée.",
  rank: (rank, from) => `Rang ${rank}${from ? `, dès la manche ${from}` : ""}`,
  fromRound: "Dès la manche",
  sections(rules) {
    const { run, focus, training, shop, combat, ghosts, rating, season, duel, lounge, flag } =
      rules;
    const f = figuresOf(rules);
    return {
      run: [
        "Une partie",
        `Les calculs rapportent de l’or, l’or achète des chiffres, et vos chiffres combattent une armée qu’un autre joueur a bâtie avant vous. Il faut ${run.wins} victoires pour gagner, et ${run.losses} défaites vous éliminent ; sinon tout s’arrête après la manche ${run.rounds}. Les nuls ne changent pas le bilan.`,
        "La marge est l’écart de PV entre les deux armées quand le combat se termine. Additionnée sur la partie, elle sépare les ex æquo.",
        `Partez quand bon vous semble : la partie vous attend, mais pas un chrono déjà lancé. Délaissée pendant ${time(run.idle_ms)}, elle expire.`,
      ],
      focus: [
        "Le Focus",
        `Chaque manche s’ouvre sur ${focus.questions} calculs dont le résultat va de 1 à 16. Vous avez ${f.shortest} pour chacun au début, puis ${f.longest} quand ils se corsent. Répondre en retard, c’est se tromper.`,
        `Vous touchez ${focus.base_gold} or, ${focus.gold_per_answer} de plus par calcul réussi et encore ${focus.perfect_gold} pour un sans-faute, donc ${f.mostGold} au mieux. Le sans-faute ajoute aussi en boutique une offre d’éclat, du meilleur rang disponible, que les relances épargnent.`,
      ],
      shop: [
        "La boutique",
        `${shop.offers} chiffres sont en vente, à ${f.prices} or selon leur rang. Pour ${shop.reroll_price} or, vous en tirez d’autres, tant que vous pouvez payer. Un chiffre se revend moitié prix, arrondi en dessous, même entraîné. Les déplacements ne coûtent rien.`,
        `Jusqu’à ${shop.reserve} or vous suivent à la manche d’après. Le rang de chaque offre est tiré ainsi :`,
      ],
      training: [
        "L’Entraînement",
        `À chaque manche, choisissez un de vos chiffres et tentez un calcul plus dur, en ${time(training.question_ms)}. Réussi, il lui donne un niveau, jusqu’au troisième. Raté, l’occasion est passée pour cette manche.`,
      ],
      faceOff: [
        "Le Vis-à-vis",
        "En sortant de la boutique, vous découvrez toute l’armée adverse. Vous pouvez alors ranger vos quatre colonnes autrement, et retourner chacune d’elles : 384 ordres en tout.",
        `Le classé, le défi du jour et le duel vous laissent ${time(run.face_off_ms)}. Passé ce délai, votre armée combat telle qu’elle est sortie de la boutique.`,
      ],
      combat: [
        "Le combat",
        "Rien n’est laissé au hasard. Viennent d’abord les effets d’ouverture, dans cet ordre : Plus, Moins et Boulier ; Moyenne ; Jumeau ; Puissance ; Sigma ; les boucliers du Carré.",
        "Puis les armées échangent des coups. La rangée avant frappe, ainsi que les chiffres de l’arrière qui ont de la portée. Chacun vise l’ennemi de devant dans sa colonne, ou à défaut le plus proche, en préférant la gauche. L’arrière n’est visé que si l’avant est désert.",
        "Un coup part de l’ATT, reçoit son bonus, est doublé par Double, relevé par Moitié, puis réparti par Diviseur ou Pi. Tous les coups arrivent en même temps et traversent tour à tour Modulo, Zéro et les boucliers. À 0 PV un chiffre tombe, et celui de derrière prend sa place.",
        `L’armée qui n’a plus personne a perdu. Si les deux disparaissent à la fois, on compare leurs PV d’avant cet échange. Après l’échange ${combat.exchanges}, on compare les PV, puis l’ATT, et faute d’écart le combat est nul.`,
      ],
      opponents: [
        "Les adversaires",
        `Vous rencontrez des fantômes : des armées telles que d’autres les ont laissées en boutique à cette manche, avec un bilan aussi semblable au vôtre que possible et une cote à moins de ${ghosts.rating_step} points, ou ${ghosts.rating_reach} s’il le faut. S’il n’y en a pas, c’est un fantôme maison, bâti par un robot et annoncé ainsi.`,
        "Vos armées deviennent à leur tour des fantômes : sous votre nom, sans lui ou pas du tout, à choisir sur la page Jouer.",
      ],
      modes: [
        "Les modes",
        `Classé : une seule partie en cours, pour la cote. La gagner rapporte ${run.reward_credits} crédits. Libre : pareil, pour le plaisir.`,
        `Défi du jour : tout le monde voit les mêmes offres. Seule votre première partie du jour compte, et minuit (${rules.zone}) l’interrompt. Si vous l’abandonnez ou n’y combattez pas, vous n’êtes pas classé.`,
        `Salon : de ${lounge.min_players} à ${lounge.max_players} joueurs font toutes les manches ensemble, aux chronos de l’hôte et avec les mêmes offres, chacun rencontrant les autres tour à tour. Un retardataire a perdu les manches qu’il a manquées.`,
        `Duel : deux joueurs ont ${time(duel.play_ms)} pour jouer une partie identique. Les mises vont à qui a le plus de victoires, puis le moins de défaites, la meilleure marge, le plus de calculs justes. Qui abandonne ou ne commence pas a perdu.`,
      ],
      rating: [
        "La cote et les saisons",
        `Vous partez de ${rating.start}. C’est une cote Elo, avec K = ${rating.early_k} sur vos ${rating.early_combats} premiers combats du mois, puis ${rating.k}. Comme vous placez en dernier, un fantôme est compté ${rating.last_word} points plus bas : contre un égal, cela fait d’abord ${f.win} pour une victoire, ${f.draw} pour un nul et ${f.loss} pour une défaite. Rien ne change pour son propriétaire.`,
        `Chaque mois est une saison, après laquelle votre cote revient à mi-chemin de ${rating.start}. Avec ${season.runs_to_rank} parties classées menées à leur terme, vous avez une place : selon la cote, le nombre de combats, puis l’ancienneté du compte. Les premières rapportent ${season.prizes.join(", ")} crédits.`,
        `${flag.focus_answers} bonnes réponses en moins de ${flag.focus_ms} ms chacune dans un Focus, ou un Entraînement réussi en moins de ${flag.training_ms} ms, c’est trop rapide pour un humain. La partie ne vaut alors pour aucun classement, prime ou duel, et la cote retrouve sa valeur d’avant.`,
      ],
    };
  },
} satisfies RulesWords;
