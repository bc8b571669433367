import type { Frame } from "../../../lib/pacer";
import type { Card, Suit } from "../cards/deck";
import type { View } from "../types";

/** What the table draws: a view, or a moment between two views. */
export interface Scene extends View {
  /** Set while a full trick rests on the table, then slides to its winner. */
  taken?: { winner: number; sliding: boolean };
  /** Reached by a jump, so nothing travels. */
  still?: boolean;
}

export const CARD_MS = 480;
export const REST_MS = 950;
export const SLIDE_MS = 300;

/** The moments that lead from one view to the next, or null if they are too far apart. */
export function framesBetween(before: View, after: View): Frame<Scene>[] | null {
  if (after.move === before.move) return [{ value: after, hold: 0 }];
  if (after.move !== before.move + 1) return null;
  if (after.trick.length > 0 || !after.last_trick) return [{ value: after, hold: CARD_MS }];
  return [
    { value: fullTrick(before, after, false), hold: REST_MS },
    { value: fullTrick(before, after, true), hold: SLIDE_MS },
    { value: after, hold: CARD_MS / 3 },
  ];
}

/** The trick that `after` has just closed, still lying on the table. */
export function fullTrick(before: View, after: View, sliding: boolean): Scene {
  if (!after.last_trick) return after;
  const { cards, leader, winner } = after.last_trick;
  return {
    ...after,
    trick: cards,
    leader,
    tricks: before.tricks,
    last_trick: before.last_trick,
    result: null,
    // The winner may lead at once, without waiting for the cards to be gathered.
    turn: after.turn === after.seat ? after.turn : null,
    taken: { winner, sliding },
  };
}

/** The view once the seat to move has laid `card`. */
export function withCard(view: View, card: Card): View {
  return {
    ...view,
    players: view.players.map((player, seat) =>
      seat === view.turn ? { ...player, cards: player.cards - 1 } : player,
    ),
    hand: view.hand.filter((held) => held !== card),
    trick: [...view.trick, card],
    move: view.move + 1,
    turn: (view.leader + view.trick.length + 1) % view.players.length,
  };
}

/** The view once its full trick has gone to `winner`. */
export function withTrickTaken(view: View, winner: number): View {
  return {
    ...view,
    trick: [],
    last_trick: { leader: view.leader, cards: view.trick, winner },
    tricks: view.tricks.map((count, seat) => (seat === winner ? count + 1 : count)),
    leader: winner,
    turn: view.players.some((player) => player.cards > 0) ? winner : null,
  };
}

interface Opening {
  mode?: string;
  names: string[];
  hands: Card[][];
  seat: number | null;
  dealer: number;
  trump: Suit;
  pairs: boolean;
}

/** A deal before its first card, for the lesson and the replay, which have no server's view. */
export function openingView(opening: Opening): View {
  const { mode = "", names, hands, seat, dealer, trump, pairs } = opening;
  const leader = (dealer + 1) % names.length;
  return {
    mode,
    pairs,
    players: names.map((name, index) => ({
      account_id: "",
      name,
      bot: !name,
      cards: hands[index]?.length ?? 0,
      away: false,
      autopilot: false,
      in_person: true,
    })),
    seat,
    dealer,
    trump,
    trump_card: null,
    hand: seat === null ? [] : (hands[seat] ?? []),
    turn: leader,
    move: 0,
    deadline: null,
    move_ms: 0,
    leader,
    trick: [],
    last_trick: null,
    tricks: names.map(() => 0),
    played: null,
    call_outs: null,
    result: null,
  };
}
