import type { Piece } from "../types";
import { ardoiseWords } from "../words";
import { Drawing } from "./Drawing";

const SIGNS = {
  atk: "M7 1 2 7h3l-1 4 6-7H6.5z",
  hp: "M6 11C-3 5 3-1 6 3.5 9-1 15 5 6 11z",
  shield: "M1.5 2 6 .8 10.5 2c0 5-1 7.5-4.5 9.5C2.5 9.5 1.5 7 1.5 2z",
};

export function Stat({ of, value }: { of: keyof typeof SIGNS; value: number | string }) {
  return (
    <span class={`ar-stat ar-${of}`}>
      <svg viewBox="0 0 12 12" role="img" aria-label={ardoiseWords().stats[of]}>
        <path d={SIGNS[of]} />
      </svg>
      {value}
    </span>
  );
}

export function Gold({ amount }: { amount: number }) {
  return (
    <span class="ar-gold" role="img" aria-label={ardoiseWords().gold(amount)}>
      {amount}
    </span>
  );
}

/** A unit as it is drawn in a slot or on offer. */
export function PieceFace({ piece, shield = 0 }: { piece: Piece; shield?: number }) {
  const t = ardoiseWords();
  return (
    <>
      <Drawing unit={piece.unit} rank={piece.rank} />
      <span class="ar-name">{t.units[piece.unit]}</span>
      {piece.level > 1 && (
        <span class="ar-level" role="img" aria-label={t.level(piece.level)}>
          {"★".repeat(piece.level - 1)}
        </span>
      )}
      <span class="ar-stats">
        <Stat of="atk" value={piece.atk} />
        <Stat of="hp" value={piece.hp} />
      </span>
      {shield > 0 && <Stat of="shield" value={shield} />}
    </>
  );
}

export function About({ piece }: { piece: Piece }) {
  const t = ardoiseWords();
  return (
    <p class="ar-about">
      <strong>{t.units[piece.unit]}</strong> · {t.effects[piece.unit](piece.power)}{" "}
      {piece.reach && t.reach}
    </p>
  );
}
