import { answer, api, guestToken } from "../../api/http";
import { newId } from "../../api/retry";
import { navigate } from "../../lib/router";
import { matchAddress } from "../addresses";
import { comeAsGuest, pastVisits, recallGuest, rememberGuest } from "./guests";

export async function startRun(mode: string, id = newId()): Promise<void> {
  const run = await answer(api.POST("/v1/ardoise/runs", { body: { id, mode } }));
  if (mode === "trial") rememberGuest(run.match_id, true);
  navigate(matchAddress(run.match_id));
}

/** Goes back to the visitor's trial if he has one open. */
export async function startTrial(): Promise<void> {
  recallGuest(pastVisits().find(({ isTrial }) => isTrial)?.matchId);
  // Asking clears a token that has ended.
  if (guestToken.value) await api.GET("/v1/me");
  if (!guestToken.value) await comeAsGuest();
  await startRun("trial");
}
