import { figuresOf, n, pc, time } from "../figures";
import type { RulesWords } from ".";

export default {
  title: "Les règles du Boufbowl",
  brief: "En bref",
  contents: "Chapitres",
  essentials(rules) {
    const f = figuresOf(rules);
    return [
      `Faites entrer ${f.five} des ${rules.team.club_size} joueurs de votre club.`,
      `À chaque tour, donnez à chacun ${rules.team.orders} ordres élémentaires, mêlés à votre guise. La Terre gagne les combats. Le Feu esquive, intercepte et ramasse. L’Air lance, attrape et ramasse. L’Eau mène plus loin et remet debout.`,
      "Dites ensuite où il court ou qui il poursuit, et à qui il passe s’il obtient le ballon. L’autre coach en fait autant, et aucun ne voit les ordres de l’autre.",
      "Les deux équipes jouent en même temps. Portez le ballon au-delà de la ligne adverse : touchdown ! Le meilleur score gagne.",
    ];
  },
  sources: "Que vaut chaque règle ?",
  sourcesLead:
    "Le Boufbowl est un jeu de 2012 que ses amateurs ont restauré d’après les archives. Toutes les formules n’ont pas survécu : chaque règle dit donc d’où elle vient. Les nombres sont ceux d’un match qui commencerait maintenant.",
  fidelities: {
    documented: ["Documentée", "Les archives confirment l’idée, sinon chaque nombre."],
    uncertain: ["Incertaine", "Il a fallu rebâtir une partie du calcul."],
    restoration: [
      "De la restauration",
      "Les restaurateurs l’ont choisie ; l’original différait peut-être.",
    ],
    ours: ["De Kermesse", "Rien ne tranchait, alors nous l’avons fait."],
  },
  chapters: {
    match: "Équipe et match",
    moving: "Déplacements",
    fights: "Combats",
    ball: "Le ballon",
    powers: "Classes et pouvoirs",
    absence: "Absence et tournois",
  },
  rules(rules) {
    const { team, speed, grades, bonuses, pickup, passes, absence, tournament: cup } = rules;
    const f = figuresOf(rules);
    return {
      C01: [
        "Les rôles",
        `Toute classe est bloqueur, esquiveur, coureur ou lanceur. Un club peut en avoir ${team.club_per_role} d’un même rôle, dont ${team.pitch_per_role} sur le terrain. Peu importe qu’ils soient de la même classe.`,
      ],
      C02: [
        "Le placement",
        `Mettez un joueur dans chacune de vos ${f.five} zones de départ ; les autres vont sur le banc. Les deux coachs le font en secret : au début, après un touchdown et à la mi-temps. Vous avez d’ordinaire ${time(f.usual.placement_ms)} pour cela, et ${time(f.usual.orders_ms)} pour les ordres d’un tour.`,
      ],
      pitch: [
        "Le terrain",
        `Il compte ${f.columns} colonnes de ${f.rows} hexagones, et le ballon attend au milieu. La dernière colonne de chaque côté est l’en-but. Pour marquer, le porteur doit s’y tenir debout, car la ligne qui la précède ne suffit pas. Le tour s’arrête alors.`,
      ],
      turn: [
        "Un tour",
        `Les pouvoirs d’abord. Le tour dure ensuite jusqu’à ${rules.time.steps} pas de ${f.seconds(1)}. À chaque pas, on récupère, on avance, on se bat, on joue le ballon, puis on vérifie le touchdown. Un tirage propre à ce tour départage deux joueurs à égalité.`,
        `Tout jet a une marge : normale jusqu’à ${n(grades.normal_up_to)}, large jusqu’à ${n(grades.large_up_to)}, critique au-delà. Un bonus se garde jusqu’à son emploi ou jusqu’à la fin du tour.`,
      ],
      C19: [
        "La durée d’un match",
        `Il a d’ordinaire ${f.usual.turns} tours, et l’on change de camp après le ${f.usual.period}ᵉ. Aucun score ne l’abrège, et il peut finir sur un nul.`,
      ],
      C05: [
        "Les remplaçants",
        "À chaque nouveau placement, ceux du banc retrouvent tous leurs PV, et ceux qui ont joué gardent ce qui leur reste. Un joueur à 0 PV attend donc le placement d’après. Une charge dépensée ne revient jamais.",
      ],
      running: [
        "Courir et poursuivre",
        "On court au plus court. On contourne un gêneur si cela n’allonge pas la route ; sinon, on attend. Un poursuivant suit sa cible où qu’elle aille, jusqu’à son propre maximum.",
        `La vitesse, en cases par seconde, vaut ${n(speed.base)}, plus ${n(speed.per_water)} par point d’Eau, plus ceci par ordre : ${f.pace}.`,
      ],
      C06: [
        "Portée et chutes",
        `Chaque ordre allonge la distance de référence : ${f.reach}. Le joueur peut s’éloigner de ${n(rules.reach.stretch)} fois cette distance, mais le risque de chute grimpe vite une fois la référence passée. Il en reste un peu en deçà ; seul l’immobile ne risque rien. Son Eau et ses ordres Eau le font baisser.`,
        `Un seul jet sert à toute la course : il tombe sur la première case dont le risque dépasse ce jet. Une course achevée avec une marge large ou critique donne +${bonuses.move} à son prochain combat ou test de ballon.`,
      ],
      C07: [
        "Se relever",
        `Un joueur à terre y reste s’il n’a pas d’ordres Eau (au moins ${rules.rise.water_orders}). S’il en a, il est debout après ${f.seconds(rules.rise.steps)}. S’il a commencé le tour à terre, il exécute alors son ordre ; s’il est tombé pendant le tour, il ne court plus.`,
      ],
      C17: [
        "Étourdi",
        "Un joueur étourdi ne fait rien pendant un moment, d’autant plus bref qu’il a d’Eau. Il reprend ensuite son ordre, et peut donc encore être à temps pour une passe. Ce qui reste en fin de tour déborde sur le suivant.",
      ],
      contact: [
        "Qui se bat contre qui",
        `Deux adversaires debout se battent dès qu’ils sont à distance ${rules.fight.range}, une fois par tour. Un poursuivant attaque sa cible ; sinon, c’est le meilleur score de Terre qui attaque, mais jamais celui qui lance un pouvoir. Un score vaut la caractéristique, plus ${rules.fight.per_order} par ordre de cet élément.`,
        "Le défenseur esquive avec son score de Feu s’il a un ordre Feu et que c’est son meilleur score. Sinon, il répond avec la Terre. Un jet s’ajoute à l’écart, et l’égalité parfaite profite à l’attaquant. Un porteur qui perd, ou qui tombe, lâche le ballon à côté de lui.",
      ],
      C08: [
        "Un coup ciblé",
        "Le vainqueur qui poursuivait le perdant frappe le plus fort, et lui seul peut mettre son homme à terre.",
      ],
      C09: [
        "Contact fortuit et esquive",
        `Toute autre victoire fait moins mal et ne fait qu’étourdir. Quand l’esquive l’emporte, c’est l’attaquant qui trinque. Toute victoire large ou critique donne +${bonuses.fight} au prochain combat du vainqueur, jamais davantage.`,
      ],
      C10: [
        "Ramasser",
        `Un joueur à distance ${pickup.range} d’un ballon libre tente de le prendre, même en passant. Chaque essai use un ordre Feu et compte son Feu ; à défaut, un ordre Air et son Air. Chaque joueur vivant à distance ${pickup.pressure_range} de lui, ami ou non, lui ôte ${pc(pickup.per_neighbour)} de chances.`,
      ],
      C11: [
        "Les mains qui tremblent",
        `Chaque combat perdu dans ce tour lui ôte encore ${pc(pickup.per_lost_fight)}, même s’il n’a coûté aucun PV.`,
      ],
      C12: [
        "Lancer, puis attraper",
        "Tout le monde peut lancer, mais chaque essai de réception use un ordre Air. Un lancer raté retombe quelque part sur sa route, et un lancer hors de portée est toujours trop court.",
        `Aucun test de ballon ne descend sous ${pc(rules.ball_tests.least)} ni ne dépasse ${pc(rules.ball_tests.most)}. Un échec critique étourdit celui qui lance, et jette à terre celui qui tendait les mains. Il ne coûte aucun PV.`,
      ],
      C13: [
        "Les passes préparées",
        `Vous pouvez demander une passe à un joueur qui n’a pas encore le ballon : il lancera dès qu’il l’aura, et les passes s’enchaînent. Une réception normale, large ou critique donne +${f.catches} à son lancer. Chaque ordre Air rend le ballon ${pc(rules.throw.speed_per_order)} plus rapide.`,
      ],
      C14: [
        "Trop tard",
        "Une passe qui n’arriverait pas avant le dernier pas du tour ne part pas.",
      ],
      C15: [
        "Le moment du lancer",
        `Il lui faut ${f.seconds(passes.preparation_steps)} pour armer, et il vise là où sera le receveur. Tant que tous deux se rapprochent, il garde le ballon, pourvu que la passe puisse encore arriver à temps.`,
        "Tout combat pendant qu’il le tient annule la passe, même s’il le gagne. Un ballon parti continue son vol, et s’il récupère le ballon plus tard, il arme de nouveau.",
      ],
      C16: [
        "Les interceptions",
        `Un adversaire debout tente sa chance quand le ballon passe bas à distance ${passes.corridor} de lui, dans le premier ou le dernier 1/${passes.flight_parts} du vol. Il doit être à distance ${passes.passer_clearance} au moins du passeur. Chaque essai use un ordre Feu et compte son Feu ; s’il rate, le ballon continue.`,
      ],
      C03: [
        "Les pouvoirs d’un tour",
        `Une équipe peut en lancer ${team.powers_per_turn} par tour. Si vous en choisissez un de trop, il remplace le précédent. Caractéristiques modifiées, boucliers et dégâts en plus durent ce tour-là ; ils n’ajoutent aucun ordre.`,
      ],
      C04: [
        "Celui qui lance le pouvoir",
        "Il ne fait rien d’autre de son tour. Il lui faut une charge, et n’être ni à terre, ni étourdi, ni à 0 PV.",
      ],
      C18: [
        "Le tour de l’Écaflip",
        "Il envoie le pouvoir adverse à la mauvaise équipe : à vous ses bienfaits, à eux ses méfaits. Il ne détourne ni un masque ni un pouvoir qui touche les deux équipes, et deux Écaflips s’annulent.",
      ],
      health: [
        "La santé",
        "Les dégâts entament le bouclier, puis les PV temporaires, puis les PV. À 0 PV, un joueur gît sur place jusqu’au prochain placement, et aucun pouvoir ne l’atteint. Un soin s’arrête au maximum, et aucun pouvoir ne prend un dernier PV.",
      ],
      silence: [
        "Quand le temps est écoulé",
        `Les ordres donnés mais non validés sont joués. Un joueur sans ordres reste sur place avec ceux-ci : ${f.idle}. Une équipe non placée reprend son dernier placement.`,
      ],
      C22: [
        "Perdre la connexion",
        `Après ${time(absence.notice_ms)} de silence, vous êtes absent, et il vous reste ${time(absence.return_ms)} pour revenir. Le match se poursuit, et une panne du serveur n’arrête pas ce décompte.`,
        "S’il s’achève, ou si vous abandonnez, l’autre coach gagne : d’un touchdown, s’il ne menait pas. S’il est absent lui aussi et ne revient pas à temps, le score reste tel quel.",
      ],
      C20: [
        "Le tournoi de la semaine",
        `Il ouvre chaque ${f.weekday} à ${cup.opens} (${cup.zone}). Après ${time(cup.qualifying_ms)} de qualifications, les ${cup.qualifiers} premiers disputent des rondes éliminatoires de ${time(cup.round_ms)}, à ${f.knockoutStadium} et avec des délais raccourcis. La fin d’une ronde arrête ses matchs sur leur score. La page de chaque tournoi a le dernier mot.`,
      ],
      C21: [
        "Points et égalités",
        `Une victoire rapporte ${cup.win}, un nul ${cup.draw} et une défaite ${cup.loss} ; seuls ${cup.scored_meetings} matchs entre deux mêmes coachs comptent. On départage à la différence de touchdowns, puis aux touchdowns, puis à la première inscription. En phase finale, un nul qualifie le mieux classé.`,
      ],
    };
  },
  damage: {
    title: "Ce que subit le perdant",
    grades: (grades) => [
      `Normale (≤ ${n(grades.normal_up_to)})`,
      `Large (≤ ${n(grades.large_up_to)})`,
      "Critique",
    ],
    contacts: { targeted: "Ciblé", incident: "Fortuit", dodge: "Esquive" },
    states: { stunned: "étourdi", down: "à terre" },
  },
  vigour: (hp, regen) => `${hp} PV ; en regagne un tous les ${regen} tours`,
  stadiums: {
    title: "Les stades",
    lead: "Un match se joue chez son premier coach, et la revanche chez l’autre. Sauf mention sur sa carte, un stade suit ces conditions :",
    terms: (turns, period, charges) =>
      `${turns} tours, ${period} par période. Charges par joueur : ${charges}.`,
    clocks: (placement, orders) => `Placement ${placement}, ordres ${orders}.`,
    regeneration: "Avec régénération.",
    noRegeneration: "Sans régénération.",
  },
  calculators: {
    titles: {
      fall: "Calculer le risque de chute",
      stun: "Calculer un étourdissement",
      fight: "Calculer un combat",
      throw: "Calculer un lancer",
      catch: "Calculer une réception ou une interception",
      pickup: "Calculer un ramassage",
    },
    test: "Test",
    tests: { catch: "Réception", intercept: "Interception" },
    order: (slot) => `Ordre ${slot}`,
    dials: {
      earth: "Caractéristique Terre",
      fire: "Caractéristique Feu",
      air: "Caractéristique Air",
      water: "Caractéristique Eau",
      distance: "Distance en cases",
      gap: "Avance au score",
      near: "Joueurs voisins",
      lost: "Combats perdus",
    },
    figures: {
      fall: "Risque de chute",
      chance: "Chances",
      large: "Victoire large ou mieux",
      critical: "Victoire critique",
      reference: "Distance de référence",
      maximum: "Maximum",
      range: "Portée",
      speed: "Cases par seconde",
      steps: "Pas",
      seconds: "Secondes",
      attempts: "Essais",
    },
    beyond: "C’est au-delà de son maximum : cet ordre serait refusé.",
    formulas({ fall, stun, grades, throw: pass, catch: take, intercept, pickup }) {
      return {
        move: `Risque = (${n(fall.base)} + ${n(fall.extension)} × effort^${n(fall.exponent)}) ÷ (1 + ${n(fall.per_water)} × Eau + ${n(fall.per_water_order)} × ordres Eau). L’effort va de 0 à la référence jusqu’à 1 au maximum.`,
        stun: `Pas = ${stun.base_steps} − ${n(stun.per_water)} × Eau, arrondi au-dessus, et au moins ${stun.least_steps}.`,
        fight: `Chances = 1 ÷ (1 + exp(−avance ÷ ${n(grades.scale)})).`,
        throw: `Chances = ${pc(pass.base)} + ${pc(pass.per_stat)} × Air + ${pc(pass.per_order)} × ordres Air − ${pc(pass.per_cell)} × distance. Portée = (${n(pass.range)} + ${n(pass.range_per_order)} × ordres Air) × ${n(pass.range_stretch)}.`,
        catch: `Chaque essai = ${pc(take.base)} + ${pc(take.per_stat)} × Air + ${pc(take.per_order)} × ordres Air.`,
        intercept: `Chaque essai = ${pc(intercept.base)} + ${pc(intercept.per_stat)} × Feu + ${pc(intercept.per_order)} × ordres Feu.`,
        pickup: `Premier essai = ${pc(pickup.base)} + ${pc(pickup.per_stat)} × Feu (l’Air, sans ordre Feu) + ${pc(pickup.per_order)} × ordres Feu et Air − ${pc(pickup.per_neighbour)} × voisins − ${pc(pickup.per_lost_fight)} × combats perdus.`,
      };
    },
  },
} satisfies RulesWords;
