import { useEffect, useMemo, useState } from "preact/hooks";
import { token } from "../../../api/http";
import { stream } from "../../../api/live";
import { isPassing } from "../../../api/refused";
import type { Schemas } from "../../../api/types";
import { useStore } from "../../../lib/store";
import { playSound } from "../../../ui/sound";
import { firstMissing, useFilm } from "../film/useFilm";
import type { Command, Played, Ruleset, View } from "../types";
import { Saver } from "./saver";

export type Draft = Exclude<Command, { type: "give_up" }>;

export interface Live {
  matchId: string;
  view: View;
  rules: Ruleset;
  turns: Played[];
  /** A server's time by this device's clock. */
  local(moment: number): number;
  /** The draft of the present stage that the view does not hold yet. */
  unsaved: Draft | null;
  /** Whether his latest word, saved or on its way, confirms. */
  confirmed: boolean;
  save(draft: Draft): void;
  giveUp(): Promise<void>;
  refusal: unknown;
  refuse(error: unknown): void;
}

const REFUSAL_SHOWN_MS = 6000;

/** A member follows a match on his socket. Anyone else asks for its film again and again. */
export function useMatch(matchId: string): { live?: Live; failure?: unknown } {
  const socket = useStore(stream);
  const [turnedAway, setTurnedAway] = useState(false);
  const follows = Boolean(useStore(token)) && !turnedAway;
  const film = useFilm(matchId, !follows);
  const [pushed, setPushed] = useState<{ view: View; skew: number }>();
  const [refusal, refuse] = useState<unknown>();

  const send = async (command: Command) => stream.value?.command(matchId, command);
  const saver = useMemo(() => new Saver<Draft>(send, refuse), [matchId]);
  const draft = useStore(saver.unsaved);

  useEffect(() => {
    if (!follows) return;
    return socket?.watch(matchId, {
      onMatch({ view, records, now }) {
        const happened = (records ?? []) as Schemas["boufbowl.Record"][];
        film.add(happened.filter((record) => record.type === "turn"));
        setPushed({ view: view as View, skew: now - Date.now() });
      },
      onRefused: () => setTurnedAway(true),
    });
  }, [socket, matchId, follows]);

  const view = (follows ? pushed : film.data)?.view;
  const isBehind = view && film.data && firstMissing(film.turns) < view.turn;
  // A match that ends in a gap may or may not have played its last turn.
  const mayLackLast =
    view?.ending && film.data && !film.data.view.ending && firstMissing(film.turns) === view.turn;
  useEffect(() => {
    if (isBehind || mayLackLast) void film.refresh();
  }, [isBehind, mayLackLast, view?.turn]);

  useEffect(() => {
    if (!refusal) return;
    playSound("refused");
    const timer = setTimeout(() => refuse(undefined), REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  useEffect(() => {
    if (!draft) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [Boolean(draft)]);

  if (!view || !film.data) return { failure: isPassing(film.error) ? undefined : film.error };
  const stage = draft?.type === "place" ? "placement" : "orders";
  const unsaved = draft?.turn === view.turn && stage === view.stage ? draft : null;
  return {
    live: {
      matchId,
      view,
      rules: film.data.rules,
      turns: film.turns,
      local: (moment) => moment - (pushed?.skew ?? 0),
      unsaved,
      confirmed: unsaved?.confirm ?? view.teams[view.seat ?? -1]?.confirmed ?? false,
      save(next) {
        refuse(undefined);
        saver.save(next);
      },
      giveUp: () => send({ type: "give_up" }),
      refusal,
      refuse,
    },
  };
}
