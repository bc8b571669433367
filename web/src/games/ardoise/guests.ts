import { answer, api, guestToken } from "../../api/http";
import { saved } from "../../lib/saved";

const KEPT = 10;

interface Visit {
  matchId: string;
  isTrial: boolean;
  token: string;
}

/** Each seat that this browser took as a guest has its own name, and so its own token. */
const visits = saved<string>("ardoise.visits", (text) => text ?? "[]");

/** Newest first. */
export function pastVisits(): Visit[] {
  try {
    return [...JSON.parse(visits.value)];
  } catch {
    return [];
  }
}

export async function comeAsGuest(name = ""): Promise<void> {
  guestToken.set((await answer(api.POST("/v1/guests", { body: { name } }))).token);
}

export function rememberGuest(matchId: string, isTrial: boolean): void {
  const others = pastVisits().filter((visit) => visit.matchId !== matchId);
  visits.set(
    JSON.stringify([{ matchId, isTrial, token: guestToken.value }, ...others].slice(0, KEPT)),
  );
}

/** Becomes the guest who sat in this match, if there was one. */
export function recallGuest(matchId: string | undefined): boolean {
  const visit = pastVisits().find((each) => each.matchId === matchId);
  if (visit) guestToken.set(visit.token);
  return Boolean(visit);
}
