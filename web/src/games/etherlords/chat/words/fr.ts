import type { ChatWords } from ".";

export default {
  readers: (nation) => `Seuls les ${nation} lisent ceci.`,
  newcomers: "Qui les rejoindra verra ce qui a été dit.",
  empty: "Rien n’a encore été dit. Décidez qui va où.",
  refusals: { NO_NATION: "La discussion d’une nation est réservée à ses joueurs." },
} satisfies ChatWords;
