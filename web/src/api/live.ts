import { Store } from "../lib/store";
import { guestToken, heldToken, token } from "./http";
import { type News, Stream, type Topic } from "./stream";

/** The signed-in player's socket, or the guest's. */
export const stream = new Store<Stream | null>(null);

/** The latest hint that something changed. With no topic, anything may have. */
const news = new Store<Partial<News>>({});

export function onNews(
  topics: readonly Topic[],
  listener: (heard: Partial<News>) => void,
): () => void {
  return news.subscribe((heard) => {
    if (topics.length > 0 && (!heard.topic || topics.includes(heard.topic))) listener(heard);
  });
}

function openStream(): void {
  stream.value?.close();
  const held = heldToken();
  if (!held.value) {
    stream.set(null);
    return;
  }
  const opened = new Stream({
    open: () => new WebSocket(`${location.origin.replace("http", "ws")}/v1/stream`),
    token: held.value,
    onNews: (heard) => news.set(heard),
    onSessionEnded: () => held.set(""),
  });
  // News that was sent while the socket was down is lost.
  opened.status.subscribe((status) => status === "open" && news.set({}));
  stream.set(opened);
}

export function stayConnected(): void {
  openStream();
  token.subscribe(openStream);
  guestToken.subscribe(() => token.value || openStream());
  addEventListener("online", () => stream.value?.wake());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    stream.value?.wake();
    news.set({});
  });
}
