import { useEffect, useRef, useState } from "preact/hooks";
import { stream } from "../../../api/live";
import { wordRefusal } from "../../../i18n/refusals";
import { useStore } from "../../../lib/store";
import { playSound } from "../../../ui/sound";
import type { Command, View } from "../types";
import { ardoiseWords } from "../words";

/** A second tap this soon is the same gesture, even if the next question is already drawn. */
const DOUBLE_TAP_MS = 300;
const REFUSAL_SHOWN_MS = 4000;
const UNPINNED = ["abandon", "start_lounge", "next_round", "set_door", "remove", "close_lounge"];

export interface Live {
  matchId: string;
  view: View;
  /** This view has just followed another, so the player saw it come. */
  witnessed: boolean;
  /** One of the server's times, by this device's clock. */
  local(at: number): number;
  /** While it is set, `send` does nothing. */
  busy: boolean;
  send(command: Command): void;
  refusal: string;
}

export function useMatch(matchId: string): { live?: Live; failure?: unknown } {
  const socket = useStore(stream);
  const [shown, setShown] = useState<{ view: View; skew: number; witnessed: boolean }>();
  const [failure, setFailure] = useState<unknown>();
  const [refusal, setRefusal] = useState("");
  const [busy, setBusy] = useState(false);
  const sending = useRef(false);

  useEffect(() => {
    setFailure(undefined);
    let isFirst = true;
    return socket?.watch(matchId, {
      onMatch(match) {
        const witnessed = !isFirst && !document.hidden;
        isFirst = false;
        setShown({ view: match.view as View, skew: match.now - Date.now(), witnessed });
      },
      onRefused: setFailure,
    });
  }, [socket, matchId]);

  useEffect(() => {
    if (!refusal) return;
    playSound("refused");
    const timer = setTimeout(() => setRefusal(""), REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  if (!shown) return { failure };
  const { view, skew, witnessed } = shown;

  async function send(command: Command) {
    if (sending.current || !socket) return;
    sending.current = true;
    setBusy(true);
    setRefusal("");
    const pinned = UNPINNED.includes(command.type) ? command : { ...command, turn: view.you?.turn };
    await Promise.all([
      socket
        .command(matchId, pinned)
        .catch((error) => setRefusal(wordRefusal(error, ardoiseWords().refusals))),
      new Promise((done) => setTimeout(done, DOUBLE_TAP_MS)),
    ]);
    sending.current = false;
    setBusy(false);
  }

  const local = (at: number) => at - skew;
  return { failure, live: { matchId, view, witnessed, local, busy, send, refusal } };
}
