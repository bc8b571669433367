export const SUITS = ["C", "S", "H", "D"] as const;
export type Suit = (typeof SUITS)[number];
export type Rank = "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K" | "A";
/** Rank then suit, such as `TH`. */
export type Card = string;

export const MAMKA: Card = "QC";
const PLAIN_RANKS: Rank[] = ["A", "K", "Q", "T", "9", "8", "7", "6"];

export const rankOf = (card: Card) => card[0] as Rank;
export const suitOf = (card: Card) => card[1] as Suit;
export const isRed = (suit: Suit) => suit === "H" || suit === "D";

export function isTrump(card: Card, trump: Suit): boolean {
  return card === MAMKA || rankOf(card) === "J" || suitOf(card) === trump;
}

export function suitInPlay(card: Card, trump: Suit): Suit {
  return isTrump(card, trump) ? trump : suitOf(card);
}

/** A suit's cards as they play, strongest first. */
export function ladder(suit: Suit, trump: Suit): Card[] {
  const printed = PLAIN_RANKS.map((rank) => `${rank}${suit}`).filter((c) => c !== MAMKA);
  if (suit !== trump) return printed;
  const jacks = SUITS.map((each) => `J${each}`);
  return [MAMKA, `6${trump}`, ...jacks, ...printed.slice(0, -1)];
}

/** Trumps first, then the plain suits in alternating colours, each from its strongest card. */
export function sortHand(hand: readonly Card[], trump: Suit): Card[] {
  const alternating: Suit[] = ["C", "H", "S", "D"];
  const start = alternating.indexOf(trump);
  return [...alternating.slice(start), ...alternating.slice(0, start)]
    .flatMap((suit) => ladder(suit, trump))
    .filter((card) => hand.includes(card));
}

export type Duty = "mamka" | "trump" | "suit" | "free" | "lead";

/** What the lead asks of a hand. The server decides what is legal; this only explains it. */
export function dutyOf(hand: readonly Card[], lead: Card | undefined, trump: Suit): Duty {
  if (!lead) return "lead";
  const led = suitInPlay(lead, trump);
  if (!hand.some((card) => suitInPlay(card, trump) === led)) return "free";
  if (led !== trump) return "suit";
  return hand.includes(MAMKA) ? "mamka" : "trump";
}

export function legalCards(hand: readonly Card[], lead: Card | undefined, trump: Suit): Card[] {
  const duty = dutyOf(hand, lead, trump);
  if (!lead || duty === "free") return [...hand];
  if (duty === "mamka") return [MAMKA];
  return hand.filter((card) => suitInPlay(card, trump) === suitInPlay(lead, trump));
}
