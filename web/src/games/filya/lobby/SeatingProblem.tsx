import { useAction } from "../../../api/useAction";
import { cannotPay, joinQueue } from "../../../seating/ticket";
import { Problem } from "../../../ui/states";
import { GAME } from "../game";
import { filyaWords } from "../words";
// It words the refusals about places, prices and the jail.
import "../../../town/words";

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
