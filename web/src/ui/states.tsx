import type { ComponentChildren } from "preact";
import type { Loaded } from "../api/resource";
import { wordRefusal } from "../i18n/refusals";
import { words } from "../i18n/words";

export function Pennants() {
  return (
    <span class="pennants" aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
  );
}

export function Loading() {
  return (
    <div class="loading" role="status">
      <Pennants />
      {words().states.loading}
    </div>
  );
}

/** A refusal in the player's language, with whatever he can do about it. Nothing if there is none. */
export function Problem({ error, children }: { error: unknown; children?: ComponentChildren }) {
  if (!error) return null;
  return (
    <div class="notice problem" role="alert">
      <p>{wordRefusal(error)}</p>
      {children}
    </div>
  );
}

export function Failed({ error, retry }: { error: unknown; retry(): void }) {
  return (
    <Problem error={error}>
      <button type="button" class="button" onClick={retry}>
        {words().states.retry}
      </button>
    </Problem>
  );
}

/** Says what an answer lacks, because a part of the server did not give its share. */
export function Missing({ names, retry }: { names: string[]; retry(): void }) {
  if (names.length === 0) return null;
  return (
    <div class="notice small" role="status">
      <p>{words().states.missing(names.join(", "))}</p>
      <button type="button" class="button" onClick={retry}>
        {words().states.retry}
      </button>
    </div>
  );
}

/** Its children once the data is there; until then, that it is loading or why it failed. */
export function Await<T>({
  of,
  children,
}: {
  of: Loaded<T>;
  children(data: T): ComponentChildren;
}) {
  if (of.data !== undefined) return <>{children(of.data)}</>;
  return of.error ? <Failed error={of.error} retry={of.refresh} /> : <Loading />;
}
