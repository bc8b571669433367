import { useState } from "preact/hooks";
import { Dialog } from "../../../ui/Dialog";
import { Money } from "../../../ui/Money";
import { seatName } from "../table/announce";
import type { Scene } from "../table/scene";
import type { CallOuts } from "../types";
import { proWords } from "./words";
import "./pro.css";

interface Props {
  scene: Scene;
  seat: number;
  calls: CallOuts;
  onCall(accused: number): void;
}

export function CallOutButton({ scene, seat, calls, onCall }: Props) {
  const t = proWords();
  const [open, setOpen] = useState(false);
  const sides = scene.pairs ? 2 : scene.players.length;
  const opponents = [...scene.players.keys()].filter((other) => other % sides !== seat % sides);

  function call(accused: number) {
    setOpen(false);
    onCall(accused);
  }

  return (
    <>
      <button
        type="button"
        class="button primary call-out"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t.callOut}
      </button>
      {open && (
        <Dialog title={t.whom} close={() => setOpen(false)}>
          <p class="small">{t.ifRight(calls.caught_payment)}</p>
          <p class="small">
            {t.ifWrong(calls.price)} {(calls.false_calls[seat] ?? 0) > 0 && t.needsInHand}
          </p>
          {opponents.map((other) => (
            <button
              key={other}
              type="button"
              class="button accused"
              disabled={calls.checking !== null}
              onClick={() => call(other)}
            >
              <span>{seatName(scene, other)}</span>
              <span class="tag">
                {t.atRisk} <Money amount={calls.price} />
              </span>
            </button>
          ))}
          {calls.checking && <p class="small soft">{t.refusals.CHECK_IN_PROGRESS}</p>}
        </Dialog>
      )}
    </>
  );
}
