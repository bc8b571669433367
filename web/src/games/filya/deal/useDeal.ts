import { useEffect, useMemo, useState } from "preact/hooks";
import { stream } from "../../../api/live";
import { wordRefusal } from "../../../i18n/refusals";
import { useStore } from "../../../lib/store";
import { playSound } from "../../../ui/sound";
import type { Card } from "../cards/deck";
import { whyNot } from "../table/duty";
import { withCard } from "../table/scene";
import type { Command } from "../types";
import { filyaWords } from "../words";
import { type Moment, Presenter } from "./presenter";

const REFUSAL_SHOWN_MS = 4000;

export function useDeal(matchId: string) {
  const socket = useStore(stream);
  const presenter = useMemo(() => new Presenter(), []);
  const shown = useStore(presenter.pacer.shown);
  const [failure, setFailure] = useState<unknown>();
  const [sent, setSent] = useState<{ card: Card; move: number } | null>(null);
  const [refusal, setRefusal] = useState<{ card?: Card; text: string } | null>(null);

  useEffect(() => {
    const stop = socket?.watch(matchId, {
      onMatch: (match, isNext) => presenter.receive(match, isNext && !document.hidden),
      onRefused: setFailure,
    });
    return () => {
      stop?.();
      presenter.pacer.stop();
    };
  }, [socket, matchId, presenter]);

  useEffect(() => {
    if (!refusal) return;
    playSound("refused");
    const timer = setTimeout(() => setRefusal(null), REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  function send(command: Command, card?: Card) {
    setRefusal(null);
    socket?.command(matchId, command).catch((error) => {
      setSent(null);
      setRefusal({ card, text: wordRefusal(error, filyaWords().refusals) });
    });
  }

  function play(card: Card) {
    if (!shown) return;
    if (!shown.legal.includes(card)) {
      setRefusal({ card, text: whyNot(shown.scene) });
      return;
    }
    presenter.pacer.skip();
    const { move } = shown.scene;
    setSent({ card, move });
    send({ type: "play", card, move }, card);
  }

  /** A card moves as soon as it is chosen, before the server has it. */
  function optimistic(moment: Moment): Moment {
    if (sent?.move !== moment.scene.move || moment.scene.taken || moment.finished) return moment;
    const scene = { ...withCard(moment.scene, sent.card), turn: null, still: false };
    return { ...moment, scene, legal: [] };
  }

  return {
    moment: shown && optimistic(shown),
    failure,
    refusal,
    play,
    resume: () => send({ type: "resume" }),
    callOut: (seat: number) => {
      const false_calls = shown?.scene.call_outs?.false_calls[shown.scene.seat ?? 0] ?? null;
      send({ type: "call_out", seat, false_calls });
    },
    hurry: () => presenter.pacer.skip(),
  };
}
