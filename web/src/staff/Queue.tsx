import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choices } from "../ui/Choices";
import { PagedList } from "../ui/PagedList";
import { staffWords } from "./words";

interface Props<T> {
  load(query: { decided: number; page_token?: string }): Promise<{ items: T[]; next: string }>;
  empty: string;
  children(item: T, decided: () => void): ComponentChildren;
}

/** What waits for a decision, and what has had one. */
export function Queue<T>({ load, empty, children }: Props<T>) {
  const t = staffWords().queue;
  const [shown, setShown] = useState<"open" | "decided">("open");
  const [decisions, setDecisions] = useState(0);
  const [reloads, setReloads] = useState(0);
  return (
    <>
      <div class="row apart">
        <Choices
          label={t.label}
          choices={["open", "decided"] as const}
          chosen={shown}
          name={(choice) => t[choice]}
          choose={setShown}
        />
        <p class="small soft" role="status">
          {decisions > 0 && t.done(decisions)}
        </p>
        <button type="button" class="button quiet" onClick={() => setReloads(reloads + 1)}>
          {t.refresh}
        </button>
      </div>
      <section class="sheet stack">
        <PagedList
          key={`${shown} ${decisions} ${reloads}`}
          load={(page_token) => load({ decided: Number(shown === "decided"), page_token })}
          empty={shown === "open" ? empty : t.noneDecided}
        >
          {(item) => children(item, () => setDecisions((count) => count + 1))}
        </PagedList>
      </section>
    </>
  );
}
