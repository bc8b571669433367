import type { ShoutWords } from ".";

export default {
  shouts: {
    hello: "Всем привет!",
    luck: "Удачи!",
    nice: "Красиво!",
    oops: "Ой…",
    hurry: "Не тяни, ходи!",
    thanks: "Спасибо за игру!",
    laugh: "Смеётся",
    wow: "Ахает",
    sad: "Вздыхает",
    angry: "Злится",
    tea_patience: "Пусть заварится…",
    tea_sugar: "Не ход, а сахар!",
    kvass_cheers: "Эх, ядрёно!",
    kvass_refill: "Плесни-ка ещё взятку!",
    mead_toast: "За мамку!",
    mead_song: "Ой, рога мои, рога!",
    moo: "Му-у-у!",
  },
  title: "Выкрик",
  needsDrink: (drink) => `Открывает напиток: ${drink}`,
} satisfies ShoutWords;
