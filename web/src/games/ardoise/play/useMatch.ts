import { useEffect, useRef, useState } from "preact/hooks";
import { stream } from "../../../api/live";
import { wordRefusal } from "../../../i18n/refusals";
import { useStore } from "../../../lib/store";
import { playSound } from "../../../ui/sound";
import type { Command, View } from "../types";
import { ardoiseWords } from "../words";

/** A second tap this soon is the same gesture, even if the next question is already drawn. */
const DOUBLE_TAP_MS = 300;
/** A tap this soon after the screen changed by itself was meant for the one before. */
const SURPRISE_MS = 500;
/** A slower answer was an outage, and says nothing of the connection. */
const LONGEST_TRIP_MS = 2500;
const REFUSAL_SHOWN_MS = 4000;
const UNPINNED = ["abandon", "start_lounge", "next_round", "set_door", "remove", "close_lounge"];

export interface Live {
  matchId: string;
  view: View;
  /** This view has just followed another, so the player saw it come. */
  witnessed: boolean;
  /** By this device's clock: when a command must leave to be in time for a deadline. */
  local(deadline: number): number;
  /** While it is set, `send` does nothing. */
  busy: boolean;
  send(command: Command): void;
  /** The command that the server has yet to answer. */
  pending?: Command;
  /** Stays busy for a moment, because new buttons have come under the player's finger. */
  rest(): void;
  refusal: string;
}

const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));

const screenOf = ({ you }: View) => (you?.question || you?.phase === "focus" ? "sums" : you?.phase);

export function useMatch(matchId: string): { live?: Live; failure?: unknown } {
  const socket = useStore(stream);
  const [shown, setShown] = useState<{ view: View; skew: number; witnessed: boolean }>();
  const [failure, setFailure] = useState<unknown>();
  const [refusal, setRefusal] = useState("");
  const [busy, setBusy] = useState(false);
  const [pending, setPending] = useState<Command>();
  const holds = useRef(0);
  const tripMs = useRef(0);

  async function busyUntil(...waits: Promise<unknown>[]) {
    holds.current++;
    setBusy(true);
    await Promise.all(waits);
    setBusy(--holds.current > 0);
  }
  const rest = () => void busyUntil(pause(SURPRISE_MS));

  useEffect(() => {
    setFailure(undefined);
    let last: View | undefined;
    return socket?.watch(matchId, {
      onMatch(match) {
        const view = match.view as View;
        const isOwnDoing = holds.current > 0 && view.you?.turn !== last?.you?.turn;
        if (last && screenOf(view) !== screenOf(last) && !isOwnDoing) rest();
        setShown({
          view,
          skew: match.now - Date.now(),
          witnessed: Boolean(last) && !document.hidden,
        });
        last = view;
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

  function send(command: Command) {
    if (holds.current > 0 || !socket) return;
    setRefusal("");
    setPending(command);
    const pinned = UNPINNED.includes(command.type) ? command : { ...command, turn: view.you?.turn };
    const sentAt = performance.now();
    const answered = socket.command(matchId, pinned).then(
      () => {
        const trip = performance.now() - sentAt;
        if (trip < LONGEST_TRIP_MS) tripMs.current = (tripMs.current + trip) / 2;
      },
      (error) => setRefusal(wordRefusal(error, ardoiseWords().refusals)),
    );
    void answered.then(() => setPending(undefined));
    void busyUntil(answered, pause(DOUBLE_TAP_MS));
  }

  // The view took one way of a trip to come, and the command will take the other.
  const local = (deadline: number) => deadline - skew - tripMs.current;
  return { failure, live: { matchId, view, witnessed, local, busy, pending, send, rest, refusal } };
}
