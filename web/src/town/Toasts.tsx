import { useEffect, useState } from "preact/hooks";
import { onNews } from "../api/live";
import type { News } from "../api/stream";
import { loadWords } from "../i18n/language";
import { words } from "../i18n/words";
import { Icon } from "../ui/Icon";
import type { Toast } from "./toast";
import type { Line } from "./types";

const SHOWN_MS = 8000;

/** Tells of an achievement, an invitation, a challenge, a private line or an announcement, on whatever page he is. */
export function Toasts() {
  const [toast, setToast] = useState<Toast | null>(null);

  async function hear(news: Partial<News>) {
    const scope = (news.body as Line | undefined)?.scope;
    const isChatter = news.topic === "line" && scope !== "private" && scope !== "announcements";
    if (!news.topic || isChatter) return;
    const { toastOf } = await import("./toast");
    await loadWords();
    const heard = toastOf(news);
    if (heard) setToast(heard);
  }

  useEffect(
    () =>
      onNews(["achievement", "partner", "knockout", "challenge", "line"], (news) =>
        hear(news).catch(() => {}),
      ),
    [],
  );
  useEffect(() => {
    const timer = setTimeout(() => setToast(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  return (
    <div class="toasts" role="status">
      {toast && (
        <p class="toast">
          <a href={toast.href} onClick={() => setToast(null)}>
            {toast.text}
          </a>
          <button
            type="button"
            class="tool"
            aria-label={words().states.close}
            onClick={() => setToast(null)}
          >
            <Icon name="close" />
          </button>
        </p>
      )}
    </div>
  );
}
