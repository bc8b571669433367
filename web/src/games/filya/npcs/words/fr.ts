import { grammar } from "../../../../i18n/grammar";
import type { NpcWords } from ".";

const { number } = grammar("fr");

export default {
  challenge: "Relever le défi",
  beaten: "battu",
  terms: ({ experience, silver }) =>
    `Gratuit. Gagnez en jouant vous-même les neuf coups : vous obtenez un succès et, une fois par jour, ${number(experience)} d’expérience${silver ? ` et ${number(silver)} d’argent` : ""}.`,
  hadToday: "C’est déjà fait pour aujourd’hui.",
  cast: {
    sheriff: {
      name: "Zakhar",
      title: "Le shérif",
      style:
        "Il entame de ses plus fortes cartes et rafle les plis. Il aime vous en laisser un seul.",
      greeting: "Les mains sur la table. Que je voie les cartes.",
      during: [
        "Ce pli est confisqué.",
        "Toute entame pourra être retenue contre vous.",
        "J’ai là une corne à votre taille.",
      ],
      win: "Affaire classée. Circulez.",
      draw: "Non-lieu. Je vous ai à l’œil.",
      loss: "Vous êtes libre. Pour l’instant.",
    },
    mechanic: {
      name: "Kouzma",
      title: "Le mécanicien",
      style: "Il compte chaque carte et devine votre main. Le défi le plus dur de la ville.",
      greeting: "Trente-six pièces mobiles. Voyons ce qui cloche.",
      during: [
        "J’entends ce qui manque à votre main.",
        "Encore un quart de tour…",
        "Tout est dans les tolérances.",
      ],
      win: "Réglé comme une horloge.",
      draw: "Nulle : équilibrage parfait.",
      loss: "Bizarre. Il me reste une pièce.",
    },
    barman: {
      name: "Yacha",
      title: "Le barman",
      style: "Il jette ce qui lui tombe sous la main et ne compte qu’aux quatre derniers plis.",
      greeting: "Prenez un tabouret ! La première donne est pour la maison.",
      during: [
        "C’est quoi l’atout, déjà ? Peu importe !",
        "Bon. C’est l’heure de l’addition.",
        "Dernière tournée !",
      ],
      win: "Et je ne regardais même pas !",
      draw: "Nulle ! On partage l’addition.",
      loss: "À la vôtre ! La même chose ?",
    },
    abbot: {
      name: "Père Pimène",
      title: "L’abbé",
      style:
        "Il renonce à tous les plis qu’il peut, quoi qu’il en coûte. Faites-lui en prendre un seul.",
      greeting: "Heureux celui qui ne prend rien. Asseyez-vous, mon enfant.",
      during: [
        "Prenez, prenez. Je n’ai besoin de rien.",
        "Les grosses cartes sont un lourd fardeau.",
        "Ne me soumettez pas à la tentation du pli.",
      ],
      win: "Les humbles hériteront du pot.",
      draw: "La paix soit avec nous deux.",
      loss: "Une leçon d’humilité. Je vous en remercie.",
    },
    elder: {
      name: "Vieux Mikheï",
      title: "Le doyen de la cellule",
      style: "Il garde ses atouts pour la fin et vous pousse vers la trioukha.",
      greeting: "Assieds-toi. On n’est attendus nulle part.",
      during: [
        "Rien ne presse. Du temps, on en a.",
        "Voyons ce qu’il y avait sous le matelas.",
        "Trois, c’est une belle peine. Ça t’irait bien.",
      ],
      win: "Tu apprendras. Tu as le temps.",
      draw: "Nulle. Chacun sa couchette.",
      loss: "Respect. La couchette près de la fenêtre est à toi.",
    },
  },
} satisfies NpcWords;
