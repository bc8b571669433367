import { classes } from "../../../lib/classes";
import { range } from "../../../lib/range";
import { filyaWords } from "../words";
import { Jack, King, Mamka, Queen } from "./Courts";
import { type Card, isRed, isTrump, MAMKA, type Rank, rankOf, type Suit, suitOf } from "./deck";
import { Pip } from "./Pip";
import "./card.css";

const STAR = "m0-7 2 4.4 4.8.5-3.6 3.2 1 4.8L0 3.4l-4.2 2.5 1-4.8-3.6-3.2 4.8-.5z";

/** The heights of a number card's pips: those in its two columns, and those between them. */
const LAYOUTS: Partial<Record<Rank, { columns: number[]; middle: number[] }>> = {
  "6": { columns: [36, 72, 108], middle: [] },
  "7": { columns: [36, 72, 108], middle: [54] },
  "8": { columns: [36, 72, 108], middle: [54, 90] },
  "9": { columns: [30, 58, 86, 114], middle: [72] },
  T: { columns: [30, 58, 86, 114], middle: [44, 100] },
};

export function cardName(card: Card, trump?: Suit): string {
  const t = filyaWords().cards;
  const name = card === MAMKA ? t.mamkaName : t.name(rankOf(card), suitOf(card));
  return trump && isTrump(card, trump) ? t.asTrump(name) : name;
}

interface Props {
  card: Card;
  /** When given, a trump is gilded and starred. */
  trump?: Suit;
}

export function CardFace({ card, trump }: Props) {
  const suit = suitOf(card);
  const starred = trump !== undefined && isTrump(card, trump);
  const index = filyaWords().cards.index[rankOf(card)];
  return (
    <svg
      class={classes("card", isRed(suit) ? "red" : "black", starred && "trump")}
      viewBox="0 0 100 144"
      role="img"
      aria-label={cardName(card, trump)}
    >
      <rect class="card-paper" x=".5" y=".5" width="99" height="143" rx="8" />
      {starred && <rect class="card-gilt" x="2.5" y="2.5" width="95" height="139" rx="6" />}
      <Picture card={card} />
      <text class={classes("card-index", index.length > 1 && "narrow")} x="17" y="28">
        {index}
      </text>
      <Pip suit={suit} x={17} y={47} size={21} />
      {starred && (
        <g transform="translate(17 72)">
          <circle r="10" fill="#b9770e" stroke="#fff7dc" stroke-width="1.5" />
          <path d={STAR} fill="#fffdf5" />
        </g>
      )}
    </svg>
  );
}

function Picture({ card }: { card: Card }) {
  const suit = suitOf(card);
  const rank = rankOf(card);
  const layout = LAYOUTS[rank];
  if (layout) {
    const pip = (x: number) => (y: number) => (
      <Pip key={`${x} ${y}`} suit={suit} x={x} y={y} size={19} flipped={y > 72} />
    );
    return (
      <>
        {[44, 80].flatMap((x) => layout.columns.map(pip(x)))}
        {layout.middle.map(pip(62))}
      </>
    );
  }
  if (rank === "A") return <Ace suit={suit} />;
  const Figure = card === MAMKA ? Mamka : rank === "K" ? King : rank === "Q" ? Queen : Jack;
  return (
    <>
      <path
        class={`card-niche of-${card === MAMKA ? "mamka" : suit}`}
        d="M32 136V38a30 30 0 0 1 61 0v98z"
      />
      <g class="card-figure" transform="translate(62 58) scale(.98)">
        <Figure suit={suit} />
      </g>
      {card === MAMKA && (
        <>
          <path
            d="M7 119h86l-4 9 4 9H7l4-9z"
            fill="#8f2218"
            stroke="#33231a"
            stroke-linejoin="round"
          />
          <text class="card-ribbon" x="50" y="133">
            {filyaWords().cards.mamka}
          </text>
        </>
      )}
    </>
  );
}

function Ace({ suit }: { suit: Suit }) {
  return (
    <g transform="translate(59 88)">
      {range(16).map((i) => (
        <path
          key={i}
          d="M0-26q4.4-4 0-9-4.4 5 0 9"
          fill={i % 2 ? "#e9b23f" : "#2f7552"}
          transform={`rotate(${i * 22.5})`}
        />
      ))}
      <circle r="24" fill="none" stroke="#e9b23f" stroke-width="1.2" />
      <Pip suit={suit} x={0} y={0} size={33} />
    </g>
  );
}
