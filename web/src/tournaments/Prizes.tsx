import { Money } from "../ui/Money";
import type { Format } from "./types";
import { tournamentWords } from "./words";

type Prize = Format["prizes"][number];

export const hasMoney = (prize: Prize | null | undefined): prize is Prize =>
  Boolean(prize?.silver || prize?.credits);

export function PrizeMoney({ prize, signed }: { prize: Prize; signed?: boolean }) {
  const currency = prize.credits ? "credits" : "silver";
  return <Money amount={prize[currency]} currency={currency} signed={signed} />;
}

export function Prizes({ format }: { format: Format }) {
  const t = tournamentWords().terms;
  const currency = format.cup ? "credits" : "silver";
  if (format.prizes.length === 0) return null;
  return (
    <ol class="prizes bare-list">
      {format.prizes.map((prize, index) => (
        <li key={index}>
          <span class="small soft">{t.place(index + 1)}</span>
          <Money amount={prize[currency]} currency={currency} />
          {!format.cup && <span class="small">{t.experience(prize.experience)}</span>}
        </li>
      ))}
    </ol>
  );
}
