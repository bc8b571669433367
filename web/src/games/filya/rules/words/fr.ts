import { grammar } from "../../../../i18n/grammar";
import type { RulesWords } from ".";

const { number, count } = grammar("fr");

export default {
  title: "Les règles de Filya",
  lead: "Le plus rapide pour apprendre, c’est de jouer quatre plis en se laissant guider.",
  goal: {
    title: "Ne faire aucun pli",
    text: "Le jeu compte 36 cartes, du six à l’as. Chacun en reçoit neuf et l’on joue neuf plis ; à deux ou à trois, les autres cartes restent cachées. Ce qui compte, c’est votre nombre exact de plis à la fin.",
    zero: { name: "Puanteur", text: "Vous gagnez et l’infligez aux autres." },
    horn: { name: "Corne", text: "Vous payez une amende." },
    tryukha: { name: "Trioukha", text: "Vous payez une amende." },
    other: { name: "Tout autre total", text: "Pas d’amende." },
    pairs:
      "En équipes, les partenaires se font face et additionnent leurs plis. Une équipe n’est à zéro que si aucun des deux n’a fait de pli.",
  },
  ranks: {
    title: "L’ordre des cartes",
    text: "Une carte donnée au joueur qui suit le donneur fixe l’atout ; les autres n’en apprennent que la couleur. Les atouts sont dorés et étoilés. Choisissez une couleur pour les voir, du plus fort au plus faible.",
    top: "La dame de trèfle, la mamka, est toujours l’atout maître. Vient ensuite le six d’atout.",
    jacks: "Puis les quatre valets, toujours atouts : trèfle, pique, cœur, carreau.",
    rest: "Puis le reste de la couleur d’atout.",
    plain: "Une couleur ordinaire n’a pas de valet, et son six est sa plus petite carte.",
  },
  play: {
    title: "Jouer un pli",
    points: [
      "Le joueur qui suit le donneur entame. Ensuite, c’est celui qui a remporté le pli.",
      "Fournissez la couleur demandée si vous le pouvez. Les valets et la mamka sont des atouts et ne comptent jamais pour leur couleur imprimée.",
      "Si vous n’en avez pas, coupez ou défaussez-vous, au choix. On n’est jamais obligé de monter.",
      "Couper ne change pas la couleur demandée : les suivants doivent toujours la fournir.",
      "Sur une entame à l’atout, jouez atout si vous en avez. Si vous avez la mamka, vous devez la jouer.",
      "Le plus fort atout remporte le pli. Sans atout, c’est la plus forte carte de la couleur demandée.",
    ],
  },
  result: {
    title: "Qui gagne",
    points: [
      "Tous ceux qui n’ont fait aucun pli gagnent. Les autres reçoivent la puanteur, double ou triple si deux ou trois camps sont à zéro. Leur corne ou leur trioukha devient puante.",
      "Si personne n’est à zéro, ceux qui ont une corne ou une trioukha perdent et les autres gagnent. S’il n’y en a pas non plus, la donne est nulle.",
      "Le pire résultat fait la donne suivante : trioukha puante, puis corne puante, puis simple puanteur ; sans puanteur, corne, puis trioukha. À égalité, c’est le plus proche du dernier donneur, dans le sens des aiguilles d’une montre.",
    ],
  },
  silver: {
    title: "Les pièces d’argent",
    entry: "Entrée, prélevée au début de la donne",
    stink: "À chaque joueur à zéro, de la part de chacun des autres",
    points: ({ bot_reward: reward }) => [
      "Les entrées et les amendes forment le pot. Les joueurs sans corne ni trioukha se le partagent à parts égales. Ce qui ne peut être partagé est brûlé.",
      "En équipes, chaque partenaire paie et reçoit pour son propre compte.",
      "Les amendes peuvent faire passer votre argent sous zéro. Vous êtes alors « à crédit », et les tables vous sont fermées jusqu’au remboursement.",
      `Jouer contre le robot est gratuit. Une victoire ou une nulle, si vous avez joué tous vos coups, rapporte ${count(reward.silver, { one: "# pièce", other: "# pièces" })} d’argent et ${number(reward.experience)} d’expérience. L’argent s’arrête après ${count(reward.per_day, { one: "# récompense", other: "# récompenses" })} par jour, sauf s’il vous en reste moins de ${number(reward.uncapped_below)}.`,
    ],
  },
  table: {
    title: "À la table",
    points: ({ clock, experience }) => [
      `Vous avez ${count(clock.move_ms / 1000, { one: "# seconde", other: "# secondes" })} par coup ; ensuite, un robot le joue pour vous. Après ${count(clock.missed_moves_before_autopilot, { one: "# coup manqué", other: "# coups manqués" })}, il joue sans attendre, jusqu’à votre retour.`,
      `Une donne entre joueurs rapporte de l’expérience : ${number(experience.zero)} pour un zéro, ${number(experience.win)} pour une autre victoire, ${number(experience.draw)} pour une nulle et ${number(experience.loss)} pour une défaite.`,
      "Sur un écran tactile, touchez une carte pour la lever, puis une seconde fois pour la jouer. Au clavier, choisissez avec les flèches et jouez avec Entrée.",
    ],
  },
  pro: {
    title: "Les tables pro",
    points: ({ pro, call_outs }) => [
      `Elles s’ouvrent après ${count(pro.min_finished_deals, { one: "# donne terminée", other: "# donnes terminées" })}, et seuls des humains y jouent. Toute carte peut être jouée, mais celle qui n’est ni de la couleur demandée ni un atout ne gagne rien.`,
      `On peut dénoncer un adversaire à tout moment, et encore ${count(call_outs.window_ms / 1000, { one: "# seconde", other: "# secondes" })} après la dernière carte. Le serveur vérifie toute la donne, une accusation à la fois.`,
      `S’il a triché, la donne s’arrête sans amendes : les autres se partagent les entrées, il verse à chacun ${number(call_outs.caught_payment)} d’argent et donne au tour suivant.`,
      `Sinon, vous lui versez aussitôt ${number(call_outs.false_call_payment)} d’argent, recevez une puanteur personnelle, et le jeu continue. Pour dénoncer encore dans cette donne, il faut avoir cette somme en poche.`,
    ],
  },
  town: {
    title: "En ville",
    points: ({ trial_reward, tournament, feats }) => [
      `Le shérif, le mécanicien, le barman, l’abbé et le doyen de la cellule jouent chacun à sa façon, gratuitement. Battez-en un en jouant vous-même les neuf coups : vous obtenez un succès et, une fois par jour, ${number(trial_reward.experience)} d’expérience.`,
      "En prison, on joue pour l’expérience et les succès, sans argent.",
      `En tournoi, l’entrée, les amendes et les paiements sont multipliés par ${number(tournament.silver_times)}. L’expérience ne l’est pas.`,
      "Un VIP voit toutes les cartes tombées et gagne le double d’expérience, sauf en tournoi.",
      `Une donne ne compte pour les succès et les tables pro que si un robot a joué au plus ${number(feats.most_bot_moves)} de vos coups.`,
    ],
  },
} satisfies RulesWords;
