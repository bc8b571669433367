import { grammar } from "../../../../i18n/grammar";
import type { ProWords } from ".";

const { count } = grammar("fr");
const coins = (n: number) => count(n, { one: "# pièce d’argent", other: "# pièces d’argent" });

export default {
  callOut: "Dénoncer",
  whom: "Qui a triché ?",
  ifRight: (paid) =>
    `Si vous avez raison, la donne s’arrête : les autres se partagent les entrées et le tricheur verse à chacun ${coins(paid)}.`,
  ifWrong: (price) =>
    `Si vous avez tort, vous versez ${coins(price)} à l’accusé et recevez une puanteur personnelle.`,
  needsInHand: "Après une fausse accusation, il faut avoir cette somme en poche.",
  atRisk: "en jeu",
  checking: (accuser, accused) => `${accuser} dénonce ${accused}. Vérification…`,
  falseCall: (accuser, accused) => `Fausse accusation : ${accuser} paie ${accused}.`,
  upheld: (accuser, accused) => `${accuser} a démasqué ${accused}.`,
  breach: (trick, card, rule) => `Pli ${trick} : ${card}, ${rule}.`,
  rules: {
    MUST_FOLLOW_SUIT: "alors qu’il y avait de quoi fournir",
    MUST_PLAY_TRUMP: "avec un atout en main",
    MUST_PLAY_MAMKA: "avec la mamka en main",
  },
  lastCall: "Dernière chance de dénoncer",
  closesIn: (n) => count(n, { one: "Résultat dans # seconde", other: "Résultat dans # secondes" }),
  foul: "contraire aux règles",
  headlines: {
    accuser: "Triche démasquée !",
    caught: "La main dans le sac",
    witness: "Quelqu’un a triché",
  },
  standings: { accuser: "a démasqué la triche", caught: "a triché", witness: "donne interrompue" },
  personalStinks: (n) => (n === 1 ? "puanteur personnelle" : `puanteur personnelle ×${n}`),
  refusals: {
    NOT_A_PRO_TABLE: "On ne dénonce qu’aux tables pro.",
    NOT_AN_OPPONENT: "On ne peut dénoncer qu’un adversaire.",
    CHECK_IN_PROGRESS: "Une autre accusation est en cours de vérification.",
    STALE_CALL: "Votre dernière accusation a déjà été jugée.",
    CANNOT_AFFORD_CALL_OUT: (p) =>
      `Pour dénoncer encore, il faut ${coins(Number(p.needed))} en poche.`,
  },
} satisfies ProWords;
