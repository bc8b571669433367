import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useResource } from "../api/resource";
import { words } from "../i18n/words";
import { Await } from "./states";

interface Props<T> {
  load(pageToken: string | undefined): Promise<{ items: T[]; next: string }>;
  empty: ComponentChildren;
  /** Draws one `<li>`. */
  children(item: T): ComponentChildren;
  pageToken?: string;
}

/** One page of a list, and on request the pages after it. Change its `key` to start again. */
export function PagedList<T>(props: Props<T>) {
  const { load, empty, children, pageToken } = props;
  const page = useResource(pageToken ?? "", () => load(pageToken));
  const [continued, setContinued] = useState(false);
  return (
    <Await of={page}>
      {({ items, next }) => (
        <>
          {items.length > 0 && <ul class="lines bare-list">{items.map(children)}</ul>}
          {items.length === 0 && !pageToken && <div class="empty">{empty}</div>}
          {next && continued && <PagedList {...props} pageToken={next} />}
          {next && !continued && (
            <button type="button" class="button" onClick={() => setContinued(true)}>
              {words().states.more}
            </button>
          )}
        </>
      )}
    </Await>
  );
}
