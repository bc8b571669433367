import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { returning } from "../account/player";
import { Pinned } from "../agenda/Pinned";
import { token } from "../api/http";
import { useResource } from "../api/resource";
import { withWords } from "../i18n/language";
import { words } from "../i18n/words";
import { address, matchPath, navigate } from "../lib/router";
import { useStore } from "../lib/store";
import { Loading } from "../ui/states";
import { notFound, type Route, routes } from "./routes";

const reload = () => location.reload();

function findRoute(path: string): { route: Route; id: string } {
  for (const route of routes) {
    const params = matchPath(route.path, path);
    if (params) return { route, id: params.id ?? "" };
  }
  return { route: notFound, id: "" };
}

/** The page at the present address. */
export function Outlet() {
  const here = useStore(address);
  const session = useStore(token);
  const path = here.split("?")[0] ?? "";
  const { route, id } = findRoute(path);
  const locked = Boolean(route.signedIn) && !session;

  useEffect(() => {
    const door = returning.value === "yes" ? "/sign-in" : "/sign-up";
    // An effect runs late, and whatever ended the session may have left the page meanwhile.
    if (locked && address.value === here)
      navigate(`${door}?next=${encodeURIComponent(here)}`, { replace: true });
  }, [locked, here]);

  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);
  useLayoutEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <main id="main" ref={main} tabIndex={-1}>
      <Pinned />
      {!locked && <LazyPage key={route.signedIn ? path + session : path} route={route} id={id} />}
    </main>
  );
}

function LazyPage({ route, id }: { route: Route; id: string }) {
  const { data: page, error } = useResource(route.path, () => withWords(route.load()));
  if (page) return <page.default id={id} />;
  return error ? <PageFailed /> : <Loading />;
}

/** A browser remembers a failed import, and a new release renames the files: only a reload helps. */
function PageFailed() {
  // The page may be a table, whose clock is running.
  useLayoutEffect(() => {
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, []);
  return (
    <div class="page narrow">
      <div class="notice problem" role="alert">
        <p>{words().states.pageFailed}</p>
        <button type="button" class="button" onClick={reload}>
          {words().states.retry}
        </button>
      </div>
    </div>
  );
}
