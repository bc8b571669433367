import { grammar } from "../../../../i18n/grammar";
import type { HubWords } from ".";

const { count } = grammar("ru");
const turns = (n: number) => count(n, { one: "# ход", few: "# хода", other: "# ходов" });

export default {
  pages: { play: "Играть", create: "Новая кампания", rules: "Правила" },
  signUp: "Зарегистрироваться и играть",
  alone: {
    title: "В одиночку против ботов",
    about: (n) =>
      `Ведите всех четырёх героев против трёх наций ботов${n ? `: ${turns(n)}` : ""} в своём темпе. Выберите нацию — и игра начнётся.`,
    name: (nation) => `${nation} против ботов`,
  },
  together: {
    title: "С другими игроками",
    about:
      "Задайте темп, от минут до дней на ход, и разошлите ссылку: мест шестнадцать. Играйте сами или только ведите кампанию, хоть на собственной карте. Оставшихся героев возьмут боты.",
    create: "Создать кампанию",
  },
  own: "Мои кампании",
  open: "Ищут игроков",
  noneOpen: "Сейчас ни одна кампания не ищет игроков.",
  finished: "Завершённые",
  noneFinished: "Здесь будут храниться ваши завершённые кампании.",
  entry: {
    stages: {
      gathering: "Сбор",
      orders: "Ждём приказов",
      duels: "Дуэли",
      review: "Ход отменён",
      closing: "Итоги не утверждены",
      over: "Окончена",
    },
    awaits: {
      orders: "Отдайте приказы",
      duels: "Запишите дуэли",
      review: "Закройте ход",
      closing: "Утвердите итоги",
    },
    place: (place) => (place === 1 ? "Победа" : `${place}-е место`),
    substitute: "Запасной",
    taken: (n) => `занято героев: ${n} из 16`,
    free: (n) => `Свободно героев: ${n}`,
    turn: (turn, of) => `ход ${turn} из ${of}`,
    turns,
    paused: "пауза",
    until: (moment) => `до ${moment}`,
    pace: (time) => `${time} на ход`,
    noDeadline: "без срока",
    reported: "дуэли с записью",
  },
  refusals: {
    TOO_MANY_CAMPAIGNS: (p) =>
      `Больше кампаний сразу вести нельзя: у вас их уже ${p.max}. Завершите или отмените одну.`,
    HEROES_OF_TWO_NATIONS: "Все ваши герои должны быть одной нации.",
    UNKNOWN_HERO: "Такого героя нет.",
  },
} satisfies HubWords;
