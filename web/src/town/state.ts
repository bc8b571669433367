import { me } from "../account/player";
import { answer, api, token } from "../api/http";
import { onNews } from "../api/live";
import { Resource } from "../api/resource";
import { Store } from "../lib/store";
import type { Line } from "./types";

const SLOWLY_MS = 30_000;

export const town = new Resource(() => answer(api.GET("/v1/town")), {
  news: ["town", "me"],
  pollMs: ({ arrives_at, now }) =>
    arrives_at ? Math.min(Math.max(arrives_at - now, 0) + 1000, SLOWLY_MS) : SLOWLY_MS,
});

export const matchOnScreen = new Store("");

export const markLetters = (match_id = "") =>
  answer(api.PUT("/v1/me/letters/mark", { body: { match_id } }));

/** Before mail is counted, so that a letter about the match on screen does not blink. */
export async function markLettersOnScreen(): Promise<void> {
  if (matchOnScreen.value && !document.hidden) await markLetters(matchOnScreen.value);
}

const countUnread = () => markLettersOnScreen().then(() => answer(api.GET("/v1/me/unread")));

export const unread = new Resource(countUnread, {
  news: ["mail", "friends", "marriage", "town"],
  pollMs: () => 2 * SLOWLY_MS,
});

export const myId = () => me.state.value.data?.account_id;

export const travel = (place: string) =>
  town.update(() => answer(api.PUT("/v1/me/place", { body: { place } })));

export function followTown(): void {
  const restart = () => {
    for (const resource of [town, unread]) {
      resource.stop();
      if (token.value) resource.start();
    }
  };
  restart();
  token.subscribe(restart);
  // Counted here: a fetch from every listener would cost the server more than the line itself.
  onNews(["line"], ({ body }) => {
    const line = body as Line | undefined;
    const counts = unread.state.value.data;
    if (!line || !counts || line.author?.account_id === myId() || line.scope === "nation") return;
    const scope = line.scope === "circle" || line.scope === "private" ? line.scope : "place";
    void unread.update(() => ({ ...counts, [scope]: counts[scope] + 1 }));
  });
}
