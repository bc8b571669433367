import { useEffect, useState } from "preact/hooks";
import { classes } from "../../../lib/classes";
import { useKeys } from "../../../lib/keys";
import { DialogButton } from "../../../ui/forms";
import { About, Gold, PieceFace } from "../chalk/PieceFace";
import { Slots } from "../chalk/Slots";
import type { Desk } from "../types";
import { ardoiseWords } from "../words";
import { Correction, Ticks } from "./Marks";
import { Send } from "./Send";
import type { Live } from "./useMatch";

const MAX_LEVEL = 3;

interface Choice {
  offer?: number;
  slot?: number;
  /** The next slot that is tapped swaps with this one, even if it holds a unit. */
  swapping?: boolean;
}

export function Shop({ live, you }: { live: Live; you: Desk }) {
  const t = ardoiseWords().shop;
  const { figures } = live.view;
  const [choice, setChoice] = useState<Choice>({});
  useEffect(() => setChoice({}), [you.turn]);
  const { offer, slot } = choice;
  const offered = offer ? you.offers[offer - 1] : undefined;
  const held = slot ? you.slate[slot - 1] : undefined;
  const trained = you.marks.find((mark) => mark.training);
  const canTrain = Boolean(held && held.level < MAX_LEVEL && !trained);
  const lost = you.gold - figures.reserve;

  function chooseOffer(number: number) {
    if (you.offers[number - 1]?.taken !== false) return;
    if (number === offer) live.send({ type: "buy", offer: number, slot: null });
    else setChoice({ offer: number });
  }

  const isTarget = (to: number) =>
    Boolean(offer || slot) && to !== slot && (!you.slate[to - 1] || Boolean(choice.swapping));

  function chooseSlot(to: number) {
    if (offer && isTarget(to)) live.send({ type: "buy", offer, slot: to });
    else if (slot && isTarget(to)) live.send({ type: "move", slot, to });
    else setChoice(you.slate[to - 1] && to !== slot ? { slot: to } : {});
  }

  useKeys((key) => {
    if (/^[1-9]$/.test(key)) chooseOffer(Number(key));
    if (key === "Escape") setChoice({});
    if (key === "R") live.send({ type: "reroll" });
    if (key === "S" && slot) live.send({ type: "sell", slot });
    if (key === "T" && slot) live.send({ type: "train", slot });
  });

  return (
    <div class="ar-stage ar-shop">
      <Slots
        slate={you.slate}
        label={t.slate}
        chosen={slot}
        isTarget={isTarget}
        choose={chooseSlot}
      />
      <div class="ar-details">
        <div role="status">
          {offered && <About piece={offered.piece} />}
          {held &&
            (choice.swapping ? <p class="ar-about">{t.swapWith}</p> : <About piece={held} />)}
          {!offered && !held && (
            <p class="ar-about">
              {trained ? <Correction mark={trained} /> : <span class="soft">{t.hint}</span>}
            </p>
          )}
        </div>
        <div class="ar-buttons">
          {offer && offered && (
            <Send live={live} command={{ type: "buy", offer, slot: null }} look="gold">
              {t.buy} <Gold amount={offered.price} />
            </Send>
          )}
          {slot && held && (
            <>
              <Send live={live} command={{ type: "train", slot }} disabled={!canTrain}>
                {t.train}
              </Send>
              <button
                type="button"
                class="button"
                aria-pressed={Boolean(choice.swapping)}
                onClick={() => setChoice({ slot, swapping: !choice.swapping })}
              >
                {t.swap}
              </button>
              <Send live={live} command={{ type: "sell", slot }}>
                {t.sell} <Gold amount={figures.sale_prices[held.rank - 1] ?? 0} />
              </Send>
            </>
          )}
          {!offered && !held && <Earnings you={you} questions={figures.questions} />}
        </div>
      </div>
      <fieldset class="ar-offers" aria-label={t.offers}>
        {you.offers.map(({ piece, price, flash, taken }, index) => (
          <button
            key={index}
            type="button"
            class={classes("ar-cell ar-offer", flash && "ar-flash", price > you.gold && "ar-dear")}
            disabled={taken}
            aria-disabled={live.busy}
            aria-pressed={index + 1 === offer}
            onClick={() => chooseOffer(index + 1)}
          >
            {taken ? t.bought : <PieceFace piece={piece} />}
            {!taken && <Gold amount={price} />}
            {flash && !taken && <span class="ar-flash-label">{t.flash}</span>}
          </button>
        ))}
      </fieldset>
      <div class="ar-buttons">
        <Send live={live} command={{ type: "reroll" }} disabled={you.gold < figures.reroll_price}>
          {t.reroll} <Gold amount={figures.reroll_price} />
        </Send>
        {lost > 0 || !you.slate.some(Boolean) ? (
          <DialogButton label={t.close}>
            {() => (
              <>
                <p>{you.slate.some(Boolean) ? t.goldLost(lost, figures.reserve) : t.emptySlate}</p>
                <Send live={live} command={{ type: "close_shop" }} look="gold">
                  {t.closeAnyway}
                </Send>
              </>
            )}
          </DialogButton>
        ) : (
          <Send live={live} command={{ type: "close_shop" }} look="gold">
            {t.close}
          </Send>
        )}
      </div>
      <p class="ar-keys">{t.keys}</p>
    </div>
  );
}

function Earnings({ you, questions }: { you: Desk; questions: number }) {
  const t = ardoiseWords().shop;
  const marks = you.marks.filter((mark) => !mark.training);
  return (
    <p class="ar-earnings">
      <Ticks marks={marks} of={questions} />
      <span>
        +<Gold amount={you.income} />
      </span>
      <DialogButton label={t.mySums} quiet>
        {() => (
          <ol class="ar-sums">
            {marks.map((mark) => (
              <li key={mark.text}>
                <Correction mark={mark} />
              </li>
            ))}
          </ol>
        )}
      </DialogButton>
    </p>
  );
}
