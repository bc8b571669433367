import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { onNews } from "../../../api/live";
import type { Schemas } from "../../../api/types";
import type { Player } from "../types";
import { Shout } from "./Shout";

const SHOWN_MS = 4500;

/** What each seat is saying now, and a way to make one speak. */
export function useBubbles(matchId: string, players: readonly Player[]) {
  const [bubbles, setBubbles] = useState<Record<number, ComponentChildren>>({});
  const timers = useRef(new Map<number, ReturnType<typeof setTimeout>>());

  function say(seat: number, said: ComponentChildren) {
    const show = (shown: ComponentChildren) => setBubbles((all) => ({ ...all, [seat]: shown }));
    show(said);
    clearTimeout(timers.current.get(seat));
    timers.current.set(seat, setTimeout(show, SHOWN_MS, null));
  }

  useEffect(() => {
    const stop = onNews(["shout"], ({ id, body }) => {
      const heard = body as Schemas["Shout"] | undefined;
      if (id !== matchId || !heard) return;
      const seat = players.findIndex(({ account_id }) => account_id === heard.account_id);
      say(seat, <Shout name={heard.shout} />);
    });
    return () => {
      stop();
      timers.current.forEach(clearTimeout);
    };
  }, [matchId]);

  return { bubbles, say };
}
