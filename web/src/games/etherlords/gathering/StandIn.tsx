import { Act } from "../../../ui/Act";
import { takeHeroes } from "../hub/campaigns";
import type { View } from "../types";
import { gatheringWords } from "./words";
import "../../../town/town.css";

/** For a visitor to a campaign in play: the offer to be a substitute, then that he is one. */
export function StandIn({ matchId, view }: { matchId: string; view: View }) {
  const t = gatheringWords().standIn;
  if (view.is_master || view.nation || view.stage === "over") return null;
  const person = view.people.find(({ seat }) => seat === view.seat);
  return (
    <div class="notice">
      <p role="status">{!person ? t.offer : person.nation ? t.dismissed : t.waiting}</p>
      {!person && (
        <Act look="primary" act={() => takeHeroes(matchId, [])}>
          {t.join}
        </Act>
      )}
    </div>
  );
}
