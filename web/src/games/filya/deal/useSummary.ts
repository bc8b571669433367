import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";

/** The match's seats and, once it is `finished`, whether its money has moved. */
export function useSummary(match_id: string, finished: boolean) {
  return useResource(
    match_id,
    () => answer(api.GET("/v1/matches/{match_id}/summary", { params: { path: { match_id } } })),
    finished ? { news: ["wallet"], pollMs: ({ settled }) => (settled ? null : 1000) } : {},
  ).data;
}
