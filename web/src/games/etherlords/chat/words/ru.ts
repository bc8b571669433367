import type { ChatWords } from ".";

export default {
  readers: (nation) => `Это читают только ${nation.toLowerCase()}.`,
  newcomers: "Кто к ним вступит, увидит всё сказанное.",
  empty: "Пока ничего не сказано. Договоритесь, кто куда идёт.",
  refusals: { NO_NATION: "Чат нации открыт только её игрокам." },
} satisfies ChatWords;
