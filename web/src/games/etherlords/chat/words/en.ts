export default {
  readers: (nation: string) => `Only the ${nation} read this.`,
  newcomers: "Whoever joins them will see what was said.",
  empty: "Nothing has been said yet. Agree on who goes where.",
  refusals: { NO_NATION: "Only a nation’s own players can use its chat." },
};
