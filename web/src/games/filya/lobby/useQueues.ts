import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import { GAME } from "../game";

export function useQueues() {
  return useResource(
    GAME,
    async () =>
      (await answer(api.GET("/v1/{game}/lobby", { params: { path: { game: GAME } } }))).queues,
    { news: ["ticket", "town"], pollMs: () => 3000 },
  );
}
