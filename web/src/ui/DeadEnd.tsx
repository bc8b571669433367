import { wordRefusal } from "../i18n/refusals";
import { words } from "../i18n/words";
import { useTitle } from "./useTitle";

/** A whole page for a link that cannot be opened: why, and a way out. */
export function DeadEnd({ error, href, label }: { error: unknown; href: string; label: string }) {
  const title = words().states.cannotOpen;
  useTitle(title);
  return (
    <div class="page narrow">
      <div class="sheet awning stack centred">
        <h1>{title}</h1>
        <p role="alert">{wordRefusal(error)}</p>
        <a class="button primary" href={href}>
          {label}
        </a>
      </div>
    </div>
  );
}
