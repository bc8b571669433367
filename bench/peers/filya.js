// Filya's card play for four seats, shared by the peers' servers and the driver.

export const SEATS = 4;
export const MOVES_IN_A_DEAL = 36;

const RANKS = "6789TJQKA";
const MAMKA = "QC";
const JACKS = ["JD", "JH", "JS", "JC"];

export const DECK = [..."CSHD"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

function suitInPlay(card, trump) {
  return card === MAMKA || card[0] === "J" ? trump : card[1];
}

export function legalCards(hand, trick, trump) {
  if (trick.length === 0) return hand;
  const led = suitInPlay(trick[0], trump);
  if (led === trump && hand.includes(MAMKA)) return [MAMKA];
  const following = hand.filter((card) => suitInPlay(card, trump) === led);
  return following.length > 0 ? following : hand;
}

function strength(card, led, trump) {
  const honour = [...JACKS, `6${trump}`, MAMKA].indexOf(card);
  if (honour >= 0) return 200 + honour;
  if (card[1] === trump) return 100 + RANKS.indexOf(card[0]);
  return card[1] === led ? RANKS.indexOf(card[0]) : -1;
}

export function newDeal(shuffled) {
  const hands = Array.from({ length: SEATS }, (_, seat) => shuffled.slice(9 * seat, 9 * seat + 9));
  const trump = hands[0][0][1];
  return { hands, trump, turn: 0, move: 0, trick: [], lastTrick: [], tricks: [0, 0, 0, 0] };
}

// Changes `deal` in place, or returns false if the card may not be played.
export function play(deal, seat, card) {
  const hand = deal.hands[seat];
  if (seat !== deal.turn || !legalCards(hand, deal.trick, deal.trump).includes(card)) return false;
  hand.splice(hand.indexOf(card), 1);
  deal.trick.push(card);
  deal.move += 1;
  deal.turn = (seat + 1) % SEATS;
  if (deal.trick.length === SEATS) {
    const led = suitInPlay(deal.trick[0], deal.trump);
    const strengths = deal.trick.map((each) => strength(each, led, deal.trump));
    deal.turn = (deal.turn + strengths.indexOf(Math.max(...strengths))) % SEATS;
    deal.tricks[deal.turn] += 1;
    deal.lastTrick = deal.trick;
    deal.trick = [];
  }
  return true;
}
