const shouts: Record<string, string> = {
  hello: "Hello, all!",
  luck: "Good luck!",
  nice: "Nicely played!",
  oops: "Oops…",
  hurry: "We’re not getting any younger!",
  thanks: "Thanks for the game!",
  laugh: "Laughs",
  wow: "Gasps",
  sad: "Sighs",
  angry: "Fumes",
  tea_patience: "Let it brew…",
  tea_sugar: "Sweet as sugar!",
  kvass_cheers: "That one has a kick!",
  kvass_refill: "Pour me another trick!",
  mead_toast: "To the mamka!",
  mead_song: "Oh, the horn, the horn is calling!",
  moo: "Moo-oo!",
};

export default {
  shouts,
  title: "Shout",
  needsDrink: (drink: string) => `Opens with a drink: ${drink}`,
};
