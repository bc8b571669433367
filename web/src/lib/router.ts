import { Store } from "./store";

const here = () => location.pathname + location.search;

export const address = new Store(here());

export function navigate(to: string, { replace = false } = {}): void {
  if (replace || to === here()) history.replaceState(null, "", to);
  else history.pushState(null, "", to);
  address.set(here());
}

/** The `:name` parts of `path` when it fits `pattern`. */
export function matchPath(pattern: string, path: string): Record<string, string> | null {
  const wanted = pattern.split("/").filter(Boolean);
  const given = path.split("/").filter(Boolean);
  if (wanted.length !== given.length) return null;
  const params: Record<string, string> = {};
  for (const [index, part] of wanted.entries()) {
    const value = given[index] ?? "";
    if (part.startsWith(":")) params[part.slice(1)] = value;
    else if (part !== value) return null;
  }
  return params;
}

/** Lets plain links move inside the app. One with a `target` is left to the browser. */
export function followLinks(): void {
  addEventListener("popstate", () => address.set(here()));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || link.target || link.hash || link.origin !== location.origin) return;
    if (modified || event.defaultPrevented) return;
    event.preventDefault();
    navigate(link.pathname + link.search);
  });
}
