import { useLayoutEffect } from "preact/hooks";
import { Toasts } from "../agenda/Toasts";
import { stream } from "../api/live";
import { useShared } from "../api/resource";
import type { Stream } from "../api/stream";
import { language } from "../i18n/language";
import { words } from "../i18n/words";
import { useStore } from "../lib/store";
import { Pennants } from "../ui/states";
import { Masthead } from "./Masthead";
import { Outlet } from "./Outlet";
import { site } from "./site";

export function App() {
  // Components read their words as they draw, so a new language redraws everything from here.
  const spoken = useStore(language);
  useLayoutEffect(() => {
    document.documentElement.lang = spoken;
  }, [spoken]);
  const t = words().shell;
  const socket = useStore(stream);
  const mode = useShared(site).data;
  return (
    <div class="shell">
      <header>
        <a class="button skip-link" href="#main">
          {t.skip}
        </a>
        {mode?.test_mode && <p class="test-banner">{t.testMode}</p>}
        {mode?.demo && <p class="test-banner">{t.demo}</p>}
        <Masthead />
        <div class="offline" role="status">
          {socket && <Reconnecting socket={socket} />}
        </div>
        <Toasts />
      </header>
      <Outlet />
      <footer class="colophon">
        <span>{t.motto}</span>
        <a href="/docs" target="_self">
          {t.apiDocs}
        </a>
      </footer>
    </div>
  );
}

function Reconnecting({ socket }: { socket: Stream }) {
  const status = useStore(socket.status);
  const stalled = useStore(socket.stalled);
  const turnedAway = useStore(socket.turnedAway);
  if (status !== "reconnecting" && !stalled) return null;
  return (
    <p>
      <Pennants />
      {turnedAway?.reason === "TOO_MANY_SOCKETS"
        ? words().refusals.TOO_MANY_SOCKETS
        : words().shell.reconnecting}
    </p>
  );
}
