import { useEffect, useRef, useState } from "preact/hooks";
import { seatName } from "../table/announce";
import type { Scene } from "../table/scene";
import type { CallOuts } from "../types";
import { proWords } from "./words";
import "./pro.css";

const VERDICT_SHOWN_MS = 5000;

/** A notice over the trick. It is always there, so that a screen reader hears it change. */
export function CallNotice({ text }: { text?: string | null | false }) {
  return (
    <div class="call-notice" role="status">
      {text && <p>{text}</p>}
    </div>
  );
}

/** The check that is running, or the false call that has just been judged. */
export function CallNews({ scene, calls }: { scene: Scene; calls: CallOuts }) {
  const t = proWords();
  const judged = calls.false_calls.reduce((sum, count) => sum + count, 0);
  const atArrival = useRef(judged);
  const [fresh, setFresh] = useState(false);
  useEffect(() => {
    if (judged === atArrival.current) return;
    setFresh(true);
    const timer = setTimeout(() => setFresh(false), VERDICT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [judged]);

  const call = calls.checking ?? (fresh && calls.last_false);
  const tell = calls.checking ? t.checking : t.falseCall;
  return (
    <CallNotice text={call && tell(seatName(scene, call.accuser), seatName(scene, call.accused))} />
  );
}
