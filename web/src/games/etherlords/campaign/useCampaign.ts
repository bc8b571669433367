import { useEffect, useState } from "preact/hooks";
import { stream } from "../../../api/live";
import { useStore } from "../../../lib/store";
import type { Command, View } from "../types";

export interface Live {
  matchId: string;
  view: View;
  legal: Command[];
  /** The server's time when it sent the view. */
  now: number;
  /** The last step that may have added to the log. */
  news: number;
  send(command: Command): Promise<void>;
}

export function useCampaign(matchId: string): { live?: Live; failure?: unknown } {
  const socket = useStore(stream);
  const [state, setState] = useState<{ live?: Live; failure?: unknown }>({});
  useEffect(() => {
    let news = 0;
    return socket?.watch(matchId, {
      onMatch({ view, legal, records, seq, now }, isNext) {
        if (!isNext || (records as unknown[] | null)?.length) news = seq;
        const send = (command: Command) => socket.command(matchId, command);
        setState({
          live: { matchId, view: view as View, legal: (legal ?? []) as Command[], now, news, send },
        });
      },
      onRefused: (failure) => setState({ failure }),
    });
  }, [socket, matchId]);
  return state;
}
