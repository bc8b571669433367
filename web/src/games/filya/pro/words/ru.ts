import { grammar } from "../../../../i18n/grammar";
import type { ProWords } from ".";

const { number, count } = grammar("ru");

export default {
  callOut: "Спалить",
  whom: "Кто нарушил правила?",
  ifRight: (paid) =>
    `Если вы правы, раздача закончится: остальные поделят взносы, а нарушитель заплатит каждому по ${number(paid)} серебра.`,
  ifWrong: (price) =>
    `Если вы ошиблись, то заплатите обвинённому ${number(price)} серебра и получите личную вонь.`,
  needsInHand: "После ложного заявления эта сумма должна быть на руках.",
  atRisk: "риск",
  checking: (accuser, accused) => `${accuser} палит: ${accused}. Идёт проверка…`,
  falseCall: (accuser, accused) => `Ложное заявление: платит ${accuser}, получает ${accused}.`,
  upheld: (accuser, accused) => `Нарушитель — ${accused}, заявитель — ${accuser}.`,
  breach: (trick, card, rule) => `Взятка ${trick}: ${card}, ${rule}.`,
  rules: {
    MUST_FOLLOW_SUIT: "хотя масть была на руке",
    MUST_PLAY_TRUMP: "хотя козырь был на руке",
    MUST_PLAY_MAMKA: "хотя мамка была на руке",
  },
  lastCall: "Ещё можно спалить",
  closesIn: (n) =>
    count(n, {
      one: "Итог через # секунду",
      few: "Итог через # секунды",
      other: "Итог через # секунд",
    }),
  foul: "не по правилам",
  headlines: {
    accuser: "Вы спалили нарушителя!",
    caught: "Вас спалили",
    witness: "Нарушителя спалили",
  },
  standings: { accuser: "верное заявление", caught: "нарушение", witness: "раздача прервана" },
  personalStinks: (n) => (n === 1 ? "личная вонь" : `личная вонь ×${n}`),
  refusals: {
    NOT_A_PRO_TABLE: "Спалить можно только за столом профи.",
    NOT_AN_OPPONENT: "Спалить можно только соперника.",
    CHECK_IN_PROGRESS: "Уже идёт проверка другого заявления.",
    STALE_CALL: "Ваше прошлое заявление уже проверено.",
    CANNOT_AFFORD_CALL_OUT: (p) =>
      `Для нового заявления нужно ${number(Number(p.needed))} серебра на руках.`,
  },
} satisfies ProWords;
