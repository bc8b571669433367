import type { Currency } from "../api/types";
import { formatNumber } from "../i18n/format";
import { words } from "../i18n/words";
import { classes } from "../lib/classes";

const COINS: Record<Currency, { face: string; edge: string; stamp: string }> = {
  silver: {
    face: "#dfe3e8",
    edge: "#69727e",
    stamp:
      "M7.5 7.5a2.5 2.5 0 1 1 5 0 2.5 2.5 0 1 1 0 5 2.5 2.5 0 1 1-5 0 2.5 2.5 0 1 1 0-5zM10 8.5a1.5 1.5 0 0 0 0 3 1.5 1.5 0 0 0 0-3z",
  },
  gold: {
    face: "#f5c64f",
    edge: "#96660f",
    stamp: "m10 4.5 1.6 3.6 3.9.4-2.9 2.6.8 3.8-3.4-2-3.4 2 .8-3.8-2.9-2.6 3.9-.4z",
  },
  credits: { face: "#8fd3cf", edge: "#1f5f63", stamp: "M7 7h6v6H7z" },
};

export function Coin({ currency }: { currency: Currency }) {
  const { face, edge, stamp } = COINS[currency];
  return (
    <svg
      class="coin"
      viewBox="0 0 20 20"
      role="img"
      aria-label={words().wallet.currencies[currency]}
    >
      <circle cx="10" cy="10" r="9" fill={face} stroke={edge} stroke-width="1.6" />
      <path d={stamp} fill={edge} />
    </svg>
  );
}

interface Props {
  amount: number;
  currency?: Currency;
  /** A gain or a loss rather than a balance or a price. */
  signed?: boolean;
  /** Shortens a fortune, where there is no room for it. */
  compact?: boolean;
}

export function Money({ amount, currency = "silver", signed = false, compact = false }: Props) {
  return (
    <span class={classes("money", signed && amount > 0 && "gain", signed && amount < 0 && "loss")}>
      {formatNumber(amount, { signed, compact: compact && Math.abs(amount) >= 100_000 })}
      <Coin currency={currency} />
    </span>
  );
}
