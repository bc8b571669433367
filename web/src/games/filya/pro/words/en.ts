import type { Params } from "../../../../api/refused";
import { grammar } from "../../../../i18n/grammar";

const { number, count } = grammar("en");

export default {
  callOut: "Call out",
  whom: "Who broke the rules?",
  ifRight: (paid: number) =>
    `If you are right, the deal ends: the others share the entries, and the cheat pays each of them ${number(paid)} silver.`,
  ifWrong: (price: number) =>
    `If you are wrong, you pay the accused ${number(price)} silver and get a personal stink.`,
  needsInHand: "After a false call, you must have that much in hand.",
  atRisk: "at risk",
  checking: (accuser: string, accused: string) => `${accuser} calls out ${accused}. Checking…`,
  falseCall: (accuser: string, accused: string) => `False call: ${accuser} pays ${accused}.`,
  upheld: (accuser: string, accused: string) => `${accuser} caught ${accused}.`,
  breach: (trick: number, card: string, rule: string) => `Trick ${trick}: ${card}, ${rule}.`,
  rules: {
    MUST_FOLLOW_SUIT: "while able to follow suit",
    MUST_PLAY_TRUMP: "while holding a trump",
    MUST_PLAY_MAMKA: "while holding the mamka",
  },
  lastCall: "Last chance to call out",
  closesIn: (n: number) =>
    count(n, { one: "The result in # second", other: "The result in # seconds" }),
  foul: "against the rules",
  headlines: {
    accuser: "You caught a cheat!",
    caught: "You were caught",
    witness: "A cheat was caught",
  },
  standings: { accuser: "caught the cheat", caught: "caught cheating", witness: "deal cut short" },
  personalStinks: (n: number) => (n === 1 ? "personal stink" : `personal stink ×${n}`),
  refusals: {
    NOT_A_PRO_TABLE: "Call-outs are made only at pro tables.",
    NOT_AN_OPPONENT: "You can call out only an opponent.",
    CHECK_IN_PROGRESS: "Another call-out is being checked.",
    STALE_CALL: "Your last call-out has already been judged.",
    CANNOT_AFFORD_CALL_OUT: (p: Params) =>
      `Another call-out needs ${number(Number(p.needed))} silver in hand.`,
  },
};
