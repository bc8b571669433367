import { useShared } from "../api/resource";
import type { Ticket } from "../api/types";
import { filyaWords } from "../games/filya/words";
import { formatDuration } from "../i18n/format";
import { cancelTicket, latestTicket } from "../seating/ticket";
import { myId } from "../town/state";
import { Act } from "../ui/Act";
import { Pennants } from "../ui/states";
import { useNow } from "../ui/useNow";
import type { Tournament, View } from "./types";
import { tournamentWords } from "./words";

/** The player's latest ticket, if it is for this tournament. */
export function useOwnTicket({ tournament_id }: Tournament): Ticket | undefined {
  const latest = useShared(latestTicket).data;
  return latest?.tournament_id === tournament_id ? latest : undefined;
}

export function Queue({ view, ticket, awaits }: { view: View; ticket: Ticket; awaits: string }) {
  const t = tournamentWords().own;
  const { lobby, waiting } = filyaWords();
  const now = useNow(view.now);
  const others = view.waiting.filter(({ account_id }) => account_id !== myId());
  return (
    <div class="notice">
      <div>
        <p role="status">
          <Pennants /> <strong>{awaits}</strong>
        </p>
        <p class="small typed">
          {others.length > 0 && `${lobby.waiting(others.map(({ name }) => name))}. `}
          {view.house_bots_at > now && t.botsIn(formatDuration(view.house_bots_at - now))}
        </p>
      </div>
      <Act act={() => cancelTicket(ticket)}>{waiting.cancel}</Act>
    </div>
  );
}
