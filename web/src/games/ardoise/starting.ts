import { answer, api, guestToken, token } from "../../api/http";
import { newId } from "../../api/retry";
import { navigate } from "../../lib/router";
import { matchAddress } from "../addresses";

export async function startRun(mode: string, id = newId()): Promise<void> {
  const run = await answer(api.POST("/v1/ardoise/runs", { body: { id, mode } }));
  navigate(matchAddress(run.match_id));
}

export async function comeAsGuest(name = ""): Promise<void> {
  guestToken.set((await answer(api.POST("/v1/guests", { body: { name } }))).token);
}

/** Goes back to the visitor's trial if he has one open. */
export async function startTrial(): Promise<void> {
  // Asking clears a token that has ended.
  if (guestToken.value && !token.value) await api.GET("/v1/me");
  if (!guestToken.value) await comeAsGuest();
  await startRun("trial");
}
