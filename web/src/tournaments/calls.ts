import { answer, api } from "../api/http";
import { useResource } from "../api/resource";
import { holdTicket } from "../seating/ticket";
import type { Tournament, View } from "./types";

const LIVE_MS = 4000;
const SLOWLY_MS = 20_000;

export const isOver = ({ state }: Tournament) => state === "finished" || state === "cancelled";
export const takesEntries = ({ state }: Tournament) => state === "coming" || state === "open";

export const about = (tournament_id: string) => ({ params: { path: { tournament_id } } });

export async function listTournaments(page_token?: string) {
  const found = await answer(api.GET("/v1/tournaments", { params: { query: { page_token } } }));
  return { ...found, current: found.current as Tournament[], past: found.past as Tournament[] };
}

export const useTournaments = () =>
  useResource("tournaments", () => listTournaments(), {
    news: ["tournament"],
    pollMs: () => SLOWLY_MS,
  });

function pollMs({ tournament, now }: View): number | null {
  if (isOver(tournament)) return null;
  if (tournament.state !== "coming") return LIVE_MS;
  return Math.min(tournament.opens_at - now + 200, SLOWLY_MS);
}

export const useTournament = (id: string) =>
  useResource(
    id,
    async () => (await answer(api.GET("/v1/tournaments/{tournament_id}", about(id)))) as View,
    { news: ["tournament", "ticket", "town"], pollMs },
  );

const whileInPlay = (state: Tournament["state"]) => ({
  news: ["tournament" as const],
  pollMs: () => (["open", "closing", "knockout"].includes(state) ? LIVE_MS : null),
});

export const useRanking = ({ tournament_id, state, teams }: Tournament, page_token: string) =>
  useResource(
    `${tournament_id} ${state} ${teams} ${page_token}`,
    () => {
      const params = { path: { tournament_id }, query: { page_token } };
      return answer(api.GET("/v1/tournaments/{tournament_id}/ranking", { params }));
    },
    whileInPlay(state),
  );

export const useMeetings = ({ tournament_id, state }: Tournament, page_token: string) =>
  useResource(
    `${tournament_id} ${state} ${page_token}`,
    () => {
      const params = { path: { tournament_id }, query: { page_token } };
      return answer(api.GET("/v1/tournaments/{tournament_id}/meetings", { params }));
    },
    whileInPlay(state),
  );

export const fetchGame = (game: string) =>
  answer(api.GET("/v1/games/{game}", { params: { path: { game } } }));

export const register = (id: string) =>
  answer(api.PUT("/v1/tournaments/{tournament_id}/entry", { ...about(id), body: {} }));

export const withdraw = (id: string) =>
  answer(api.DELETE("/v1/tournaments/{tournament_id}/entry", about(id)));

const PARTNER = "/v1/tournaments/{tournament_id}/partners/{account_id}";

export const offerPartnership = (tournament_id: string, account_id: string) =>
  answer(api.PUT(PARTNER, { params: { path: { tournament_id, account_id } }, body: {} }));

export const declinePartnership = (tournament_id: string, account_id: string) =>
  answer(api.DELETE(PARTNER, { params: { path: { tournament_id, account_id } } }));

export const askForMatch = async (id: string) =>
  holdTicket(
    await answer(api.POST("/v1/tournaments/{tournament_id}/tickets", { ...about(id), body: {} })),
  );
