import { answer, api } from "../api/http";
import { useResource } from "../api/resource";

export function useQueues(game: string) {
  return useResource(
    game,
    async () => (await answer(api.GET("/v1/{game}/lobby", { params: { path: { game } } }))).queues,
    { news: ["ticket", "town"], pollMs: () => 3000 },
  );
}
