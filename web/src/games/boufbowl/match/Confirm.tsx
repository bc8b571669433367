import { useEffect, useState } from "preact/hooks";
import { useKeys } from "../../../lib/keys";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { boufbowlWords } from "../words";
import type { Live } from "./useMatch";

/** A bot answers at once, so the second tap of a double would confirm the next stage unseen. */
const DOUBLE_TAP_MS = 500;

interface Props {
  live: Live;
  /** Nobody has been told to do anything. */
  isEmpty?: boolean;
  confirm(confirmed: boolean): void;
}

export function Confirm({ live: { view, confirmed, unsaved }, isEmpty, confirm }: Props) {
  const t = boufbowlWords().confirm;
  const [presses, setPresses] = useState(0);
  const moment = `${view.turn} ${view.stage} ${presses}`;
  const [settled, settle] = useState("");
  const [doubted, doubt] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => settle(moment), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [moment]);
  const isOpen = settled === moment && view.stage !== "resolving";

  function press() {
    if (!isOpen) return;
    if (isEmpty && !confirmed) doubt(moment);
    else say(!confirmed);
  }
  useKeys((key) => key === "C" && press());

  function say(word: boolean) {
    setPresses(presses + 1);
    confirm(word);
  }

  return (
    <>
      <button
        type="button"
        class={confirmed ? "button bb-confirm" : "button primary bb-confirm"}
        data-saved={!unsaved}
        aria-keyshortcuts="C"
        aria-disabled={!isOpen}
        onClick={press}
      >
        <Icon name={confirmed ? "again" : "check"} />
        {confirmed ? t.reopen : t.confirm}
      </button>
      {doubted === moment && (
        <Dialog title={t.emptyTitle} close={() => doubt("")}>
          <p>{t.empty}</p>
          <button type="button" class="button primary" onClick={() => say(true)}>
            {t.anyway}
          </button>
        </Dialog>
      )}
    </>
  );
}
