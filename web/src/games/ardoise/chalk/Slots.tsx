import { classes } from "../../../lib/classes";
import type { Slate } from "../types";
import { ardoiseWords } from "../words";
import { PieceFace } from "./PieceFace";

export const AS_RECORDED = [1, 2, 3, 4, 5, 6, 7, 8];

export const arranged = (slate: Slate, order: number[]): Slate =>
  order.map((slot) => slate[slot - 1] ?? null);

interface Props {
  slate: Slate;
  label: string;
  /** The opponent's, whose front row is drawn nearest to ours. */
  facing?: boolean;
  chosen?: number | null;
  /** The slots where a tap would put what is chosen. */
  isTarget?(slot: number): boolean;
  choose?(slot: number): void;
}

/** Eight slots, which are buttons when there is something to `choose`. */
export function Slots({ slate, label, facing, chosen, isTarget, choose }: Props) {
  const t = ardoiseWords();
  return (
    <fieldset class="ar-slots" aria-label={label}>
      {(facing ? [5, 6, 7, 8, 1, 2, 3, 4] : AS_RECORDED).map((slot) => {
        const piece = slate[slot - 1];
        const look = classes("ar-cell", !piece && "ar-free", isTarget?.(slot) && "ar-target");
        const face = (
          <>
            <span class="unseen">{t.slot(slot)}</span>
            {piece ? (
              <PieceFace piece={piece} />
            ) : (
              <span class="ar-row">{slot > 4 ? t.back : t.front}</span>
            )}
          </>
        );
        return choose ? (
          <button
            key={slot}
            type="button"
            class={look}
            data-slot={slot}
            aria-pressed={slot === chosen}
            onClick={() => choose(slot)}
          >
            {face}
          </button>
        ) : (
          <div key={slot} class={look}>
            {face}
          </div>
        );
      })}
    </fieldset>
  );
}
