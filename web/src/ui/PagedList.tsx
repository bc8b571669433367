import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useResource } from "../api/resource";
import { words } from "../i18n/words";
import { Await, Missing } from "./states";

interface Props<T> {
  /** `missing` names the sources that did not answer. */
  load(pageToken: string | undefined): Promise<{ items: T[]; next: string; missing?: string[] }>;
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
      {({ items, next, missing = [] }) => (
        <>
          <Missing names={missing} retry={page.refresh} />
          {items.length > 0 && <ul class="lines bare-list">{items.map(children)}</ul>}
          {items.length + missing.length === 0 && !pageToken && <div class="empty">{empty}</div>}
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
