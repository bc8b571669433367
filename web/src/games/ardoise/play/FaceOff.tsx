import { useEffect, useRef, useState } from "preact/hooks";
import { useKeys } from "../../../lib/keys";
import { About } from "../chalk/PieceFace";
import { AS_RECORDED, arranged, Slots } from "../chalk/Slots";
import type { Desk, Opponent } from "../types";
import { ardoiseWords, opponentName } from "../words";
import { exchanged } from "./orders";
import { Send } from "./Send";
import type { Live } from "./useMatch";

/** An order that is set but not sent goes this long before the clock would discard it. */
const LAST_CALL_MS = 1500;

export function FaceOff({ live, you, opponent }: { live: Live; you: Desk; opponent: Opponent }) {
  const t = ardoiseWords();
  const { deadline, forecast, mode } = live.view;
  const [order, setOrder] = useState(AS_RECORDED);
  const [own, setOwn] = useState<number | null>(null);
  const [theirs, setTheirs] = useState<number | null>(null);
  const isSent = you.phase === "fighting";
  const slate = arranged(you.slate, order);
  const looked = theirs ? opponent.slate[theirs - 1] : own ? slate[own - 1] : null;
  const foreseen = String(forecast?.order) === String(order) ? forecast : null;

  const latest = useRef(live);
  latest.current = live;
  useEffect(() => {
    if (!deadline || isSent || String(order) === String(AS_RECORDED)) return;
    const send = () => latest.current.send({ type: "give_order", order });
    const timer = setTimeout(send, live.local(deadline) - Date.now() - LAST_CALL_MS);
    return () => clearTimeout(timer);
  }, [deadline, order, isSent]);

  useEffect(() => {
    setOwn(null);
    setTheirs(null);
  }, [you.turn]);

  function choose(slot: number) {
    if (isSent) return;
    if (own && own !== slot) setOrder(exchanged(order, own, slot));
    setOwn(own ? null : slot);
    setTheirs(null);
  }

  useKeys((key) => {
    if (/^[1-8]$/.test(key)) choose(Number(key));
    if (key === "Escape") setOwn(null);
  });

  return (
    <div class="ar-stage ar-face-off">
      <p class="ar-opponent">
        <strong>{opponentName(opponent)}</strong>
        {["player", "lounge"].includes(opponent.origin) &&
          ` · ${t.record(opponent.wins, opponent.losses)}`}
      </p>
      <Slots
        slate={opponent.slate}
        label={t.faceOff.theirs}
        facing
        chosen={theirs}
        choose={(slot) => setTheirs(slot === theirs ? null : slot)}
      />
      <hr class="ar-line" />
      <Slots
        slate={slate}
        label={t.shop.slate}
        chosen={own}
        isTarget={(slot) => Boolean(own) && slot !== own}
        choose={choose}
      />
      <div class="ar-details" role="status">
        {looked && <About piece={looked} />}
        {!looked && !foreseen && (
          <p class="ar-about soft">{isSent ? t.faceOff.sent : t.faceOff.hint}</p>
        )}
        {!looked && foreseen && (
          <p class="ar-about ar-forecast">
            <strong>{t.faceOff.foreseen(t.outcome(foreseen.verdict, foreseen.margin))}</strong>{" "}
            {foreseen.margin === foreseen.best.margin &&
            foreseen.verdict === foreseen.best.verdict ? (
              t.combat.nothingBetter
            ) : (
              <button
                type="button"
                class="button quiet"
                onClick={() => setOrder(foreseen.best.order)}
              >
                {t.faceOff.showBest}
              </button>
            )}
          </p>
        )}
      </div>
      <div class="ar-buttons">
        {mode === "tutorial" && (
          <Send live={live} command={{ type: "foresee", order }} disabled={isSent}>
            {t.faceOff.forecast}
          </Send>
        )}
        <Send live={live} command={{ type: "give_order", order }} look="gold" disabled={isSent}>
          {t.faceOff.fight}
        </Send>
      </div>
      <p class="ar-keys">{t.faceOff.keys}</p>
    </div>
  );
}
