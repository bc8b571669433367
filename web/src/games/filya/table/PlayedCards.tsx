import { useState } from "preact/hooks";
import { Dialog } from "../../../ui/Dialog";
import { type Card, ladder, SUITS, type Suit } from "../cards/deck";
import { MiniCard } from "../cards/MiniCard";
import { filyaWords } from "../words";
import { Tool } from "./Tool";

const EYE = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z";

/** A VIP's list of the cards that have been played, each in its place in its suit. */
export function PlayedCards({ played, trump }: { played: readonly Card[]; trump: Suit }) {
  const { table: t, cards } = filyaWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Tool label={t.playedCards} icon={EYE} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t.playedCards} close={() => setOpen(false)}>
          {[trump, ...SUITS.filter((suit) => suit !== trump)].map((suit) => (
            <div key={suit}>
              <p class="played-suit small soft">{suit === trump ? t.trump : cards.suits[suit]}</p>
              <div class="played-cards">
                {ladder(suit, trump).map((card) =>
                  played.includes(card) ? (
                    <MiniCard key={card} card={card} trump={trump} />
                  ) : (
                    <i key={card} />
                  ),
                )}
              </div>
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
