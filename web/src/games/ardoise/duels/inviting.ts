import { answer, api } from "../../../api/http";
import { newId } from "../../../api/retry";
import { navigate } from "../../../lib/router";
import { duelAddress } from "../game";
// It words the refusals of a challenge.
import "../words";

export async function invite(account_id: string): Promise<void> {
  const duel = await answer(api.POST("/v1/ardoise/duels", { body: { id: newId(), account_id } }));
  navigate(duelAddress(duel.duel_id));
}
