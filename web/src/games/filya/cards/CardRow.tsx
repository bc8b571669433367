import { CardFace } from "./CardFace";
import type { Card, Suit } from "./deck";

/** Cards side by side, overlapping as much as the room demands. */
export function CardRow({ cards, trump }: { cards: readonly Card[]; trump: Suit }) {
  return (
    <ol class="card-row">
      {cards.map((card) => (
        <li key={card}>
          <CardFace card={card} trump={trump} />
        </li>
      ))}
    </ol>
  );
}
