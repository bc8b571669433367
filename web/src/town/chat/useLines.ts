import { useEffect, useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { onNews } from "../../api/live";
import { isPassing } from "../../api/refused";
import { myId } from "../state";
import type { Line } from "../types";

const MOST_KEPT = 500;
/** News may be lost without the socket closing. */
const POLL_MS = 60_000;
const RETRY_MS = 5000;

interface History {
  /** Oldest first. */
  lines: Line[];
  /** The token of the page before them, or empty. */
  earlier: string;
}

export function channelOf(line: Line): string {
  if (line.scope === "nation") return line.about.split("/")[0] ?? "";
  if (line.scope !== "private") return line.scope === "circle" ? "circle" : "place";
  return (line.author?.account_id === myId() ? line.target : line.author)?.account_id ?? "";
}

const merged = (some: Line[], others: Line[]) =>
  [...new Map([...some, ...others].map((line) => [line.line_id, line])).values()].sort(
    (a, b) => a.line_id - b.line_id,
  );

/** The newest page joins what is shown if they meet, and else replaces it: no gap is hidden. */
export function withNewest(shown: History | undefined, page: History): History {
  const oldest = page.lines[0]?.line_id ?? 0;
  const meets = shown?.lines.some((line) => line.line_id === oldest);
  const since = shown?.lines.filter((line) => line.line_id > (page.lines.at(-1)?.line_id ?? 0));
  const lines = merged(page.lines, since ?? []);
  if (!shown || !meets || !page.earlier || shown.lines.length > MOST_KEPT)
    return { ...page, lines };
  return { ...shown, lines: [...shown.lines.filter((line) => line.line_id < oldest), ...lines] };
}

async function fetchPage(channel: string, page_token?: string): Promise<History> {
  const params = { path: { channel }, query: { page_token } };
  const page = await answer(api.GET("/v1/chats/{channel}/lines", { params }));
  return { lines: page.lines.reverse(), earlier: page.next_page_token };
}

/** One channel's lines, kept up to date. Give its component a `key` for each channel. */
export function useLines(channel: string) {
  const [history, setHistory] = useState<History & { loaded?: true }>({ lines: [], earlier: "" });
  const [error, setError] = useState<unknown>();
  const add = (line: Line) => setHistory((h) => ({ ...h, lines: merged(h.lines, [line]) }));

  async function refresh() {
    try {
      const page = await fetchPage(channel);
      setHistory((shown) => ({ ...withNewest(shown, page), loaded: true }));
      setError(undefined);
    } catch (failure) {
      setError(failure);
    }
  }

  async function loadEarlier() {
    const page = await fetchPage(channel, history.earlier);
    setHistory((h) => ({ ...h, ...page, lines: merged(page.lines, h.lines) }));
  }

  useEffect(() => {
    void refresh();
    return onNews(["line", "erased"], ({ topic, id, body }) => {
      const line = body as Line | undefined;
      if (topic === "erased")
        setHistory((h) => ({ ...h, lines: h.lines.filter((each) => `${each.line_id}` !== id) }));
      else if (!line) void refresh();
      else if (channel === channelOf(line) || channel === line.scope) add(line);
    });
  }, []);
  useEffect(() => {
    const timer = setInterval(refresh, isPassing(error) ? RETRY_MS : POLL_MS);
    return () => clearInterval(timer);
  }, [error]);

  return { data: history.loaded && history, error, refresh, add, loadEarlier };
}
