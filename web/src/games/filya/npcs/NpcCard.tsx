import { useShared } from "../../../api/resource";
import { useAction } from "../../../api/useAction";
import { joinQueue } from "../../../seating/ticket";
import { town } from "../../../town/state";
import { Problem } from "../../../ui/states";
import { GAME, useGame } from "../game";
import { npcOf } from "./cast";
import { NpcFace } from "./NpcFace";
import { npcWords } from "./words";
import "./npc.css";

/** The place's character, with the terms of his trial. Nothing if the place has none. */
export function NpcCard({ place }: { place: string }) {
  const t = npcWords();
  const game = useGame().data;
  const mine = useShared(town).data;
  const { busy, error, run } = useAction();
  const mode = game?.modes.find((each) => each.place === place && npcOf(each.name));
  const npc = mode && npcOf(mode.name);
  if (!game || !mode || !npc) return null;

  const { name, title, style, greeting } = t.cast[npc];
  const isHis = (each: { name: string }) => each.name === `${GAME}.${mode.name}`;
  return (
    <section class="npc sheet stack" aria-label={`${title} ${name}`}>
      <div class="npc-head">
        <NpcFace npc={npc} />
        <div>
          <h2>{name}</h2>
          <p class="soft small">
            {title} {mine?.feats.some(isHis) && <span class="tag good">{t.beaten}</span>}
          </p>
        </div>
      </div>
      <p class="npc-line">{greeting}</p>
      <p class="small">{style}</p>
      <p class="small soft">
        {t.terms(game.rules.trial_reward)} {mine?.dailies.some(isHis) && <b>{t.hadToday}</b>}
      </p>
      <button
        type="button"
        class="button primary"
        aria-disabled={busy}
        onClick={() => run(() => joinQueue(GAME, mode.name))}
      >
        {t.challenge}
      </button>
      <Problem error={error} />
    </section>
  );
}
