import { useEffect, useState } from "preact/hooks";
import { answer, api } from "../../../api/http";
import { onNews } from "../../../api/live";
import { channelOf } from "../../../town/chat/useLines";
import { myId } from "../../../town/state";
import type { Line } from "../../../town/types";
import type { View } from "../types";

/** How many of the nation's lines wait to be read, while its chat is out of sight. */
export function useUnheard(matchId: string, { nation }: View, isShown: boolean): number {
  const [waiting, setWaiting] = useState<number[]>([]);
  const [wasShown, setWasShown] = useState(false);
  useEffect(() => {
    setWaiting([]);
    if (isShown) setWasShown(true);
    if (isShown || !nation) return;
    let isCurrent = true;
    const add = (lines: Line[]) => {
      const ids = lines.filter((line) => line.author?.account_id !== myId()).map((l) => l.line_id);
      if (isCurrent) setWaiting((last) => [...new Set([...last, ...ids])]);
    };
    const recount = () =>
      answer(api.GET("/v1/chats/{channel}/lines", { params: { path: { channel: matchId } } })).then(
        ({ lines, read_line }) => add(lines.filter((line) => line.line_id > read_line)),
        () => {},
      );
    // A chat that has just been closed may not have sent its mark yet.
    if (!wasShown) void recount();
    const stop = onNews(["line"], ({ body }) => {
      if (!body) void recount();
      else if (channelOf(body as Line) === matchId) add([body as Line]);
    });
    return () => {
      isCurrent = false;
      stop();
    };
  }, [matchId, nation, isShown]);
  return waiting.length;
}
