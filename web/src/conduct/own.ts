import { answer, api } from "../api/http";
import { useResource } from "../api/resource";

const SLOWLY_MS = 60_000;

/** Fetched again as each term ends, since no news tells of that. */
export const useOwnSanctions = () =>
  useResource("", () => answer(api.GET("/v1/me/sanctions")), {
    news: ["me"],
    pollMs: ({ sanctions, now }) =>
      Math.min(
        SLOWLY_MS,
        ...sanctions.filter((one) => one.in_force).map((one) => Math.max(one.ends_at - now, 1000)),
      ),
  });
