import { useState } from "preact/hooks";
import { Dialog } from "../../../ui/Dialog";
import { cardName } from "../cards/CardFace";
import { CardRow } from "../cards/CardRow";
import { ladder } from "../cards/deck";
import { SuitMark } from "../cards/Pip";
import type { Causes } from "../types";
import { filyaWords } from "../words";
import type { Scene } from "./scene";

interface Props {
  scene: Scene;
  causes: Causes;
  seedDigest?: string;
}

/** Shows the trump suit, and opens a reminder of the rules without leaving the table. */
export function TrumpPlaque({ scene, causes, seedDigest }: Props) {
  const { table: t, cards, crib, result } = filyaWords();
  const [open, setOpen] = useState(false);
  const trumps = ladder(scene.trump, scene.trump);

  return (
    <>
      <button
        type="button"
        class="plaque trump-plaque"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="plaque-title">{t.trump}</span>
        <span class="trump-disc">
          <SuitMark suit={scene.trump} />
          <span class="help-mark" aria-hidden="true">
            ?
          </span>
        </span>
        <span>{cards.suits[scene.trump]}</span>
      </button>
      {open && (
        <Dialog title={crib.title} close={() => setOpen(false)}>
          <div class="crib stack">
            <p>{crib.ladder}</p>
            <CardRow cards={trumps.slice(0, 6)} trump={scene.trump} />
            <CardRow cards={trumps.slice(6)} trump={scene.trump} />
            <p>{crib.counts(causes)}</p>
            {scene.trump_card && (
              <p class="small soft">{crib.trumpCard(cardName(scene.trump_card))}</p>
            )}
            {seedDigest && (
              <p class="small soft">
                {result.digest}
                <br />
                <code>{seedDigest}</code>
              </p>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
