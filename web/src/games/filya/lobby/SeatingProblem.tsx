import { type Params, Refused } from "../../../api/refused";
import type { Ticket } from "../../../api/types";
import { useAction } from "../../../api/useAction";
import { joinQueue } from "../../../seating/ticket";
import { Problem } from "../../../ui/states";
import { GAME } from "../game";
import { filyaWords } from "../words";
// It words the refusals about places, prices and the jail.
import "../../../town/words";

export function refusalOf(ticket: Ticket): Refused | undefined {
  if (ticket.state !== "refused") return undefined;
  return new Refused(ticket.refusal, (ticket.refusal_params ?? {}) as Params);
}

export function cannotPay(error: unknown): boolean {
  return error instanceof Refused && ["IN_DEBT", "INSUFFICIENT_FUNDS"].includes(error.reason);
}

/** Why a player got no seat. One who cannot pay is shown the way to earn silver. */
export function SeatingProblem({ error }: { error: unknown }) {
  const botGame = useAction();
  return (
    <Problem error={error && (botGame.error ?? error)}>
      {cannotPay(error) && (
        <button
          type="button"
          class="button"
          onClick={() => botGame.run(() => joinQueue(GAME, "bot"))}
        >
          {filyaWords().lobby.earn}
        </button>
      )}
    </Problem>
  );
}
