import { classes } from "../../../lib/classes";
import { filyaWords } from "../words";
import { cardName } from "./CardFace";
import { type Card, isRed, isTrump, rankOf, type Suit, suitOf } from "./deck";
import { SuitMark } from "./Pip";

/** Only a card's index, for places too small for its picture. */
export function MiniCard({ card, trump }: { card: Card; trump: Suit }) {
  const suit = suitOf(card);
  return (
    <span
      class={classes("mini-card", isRed(suit) ? "red" : "black", isTrump(card, trump) && "trump")}
      role="img"
      aria-label={cardName(card, trump)}
    >
      {filyaWords().cards.index[rankOf(card)]}
      <SuitMark suit={suit} />
    </span>
  );
}
