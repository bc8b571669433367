import { useEffect, useState } from "preact/hooks";
import { useShared } from "../api/resource";
import type { AgendaItem } from "../api/types";
import { words } from "../i18n/words";
import { address } from "../lib/router";
import { Icon } from "../ui/Icon";
import { AgendaNote } from "./AgendaList";
import { agenda, isOnScreen } from "./agenda";
import { arrival } from "./arrivals";

const SHOWN_MS = 8000;

/** Shows for a moment what has just come onto the agenda. */
export function Toasts() {
  const [toast, setToast] = useState<AgendaItem>();
  const { data } = useShared(agenda);

  useEffect(() => {
    let before = agenda.state.value.data;
    const stopHearing = agenda.state.subscribe(({ data: now }) => {
      const heard = before && now && arrival(before.items, now.items.filter(mayInterrupt));
      // What a silent service had told is no news when it answers again.
      if (heard && !(heard.game && before?.missing.length)) setToast(heard);
      before = now;
    });
    const stopFollowing = address.subscribe(() =>
      setToast((shown) => (shown && isOnScreen(shown) ? undefined : shown)),
    );
    return () => {
      stopHearing();
      stopFollowing();
    };
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setToast(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  return (
    <div class="toasts" role="status">
      {toast && data && (
        <div class="toast">
          <AgendaNote item={toast} agenda={data} />
          <button
            type="button"
            class="tool"
            aria-label={words().states.close}
            onClick={() => setToast(undefined)}
          >
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}

/** At a table there is no free text: other players' words wait under the bell. */
function mayInterrupt(item: AgendaItem): boolean {
  const isPlaying = Boolean(document.querySelector(".fills-screen"));
  return !isOnScreen(item) && !(isPlaying && (item.who || item.kind === "letter"));
}
