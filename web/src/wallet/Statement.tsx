import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Currency } from "../api/types";
import { words } from "../i18n/words";
import { Choices } from "../ui/Choices";
import { PagedList } from "../ui/PagedList";
import { CURRENCIES } from "./currencies";

interface Props<Line> {
  /** Changes when the wallet does, which brings the newest lines in. */
  version: string;
  class: string;
  read(query: {
    currency?: Currency;
    page_token?: string;
  }): Promise<{ lines: Line[]; next_page_token: string }>;
  /** Draws one `<li>`. */
  children(line: Line): ComponentChildren;
}

/** An account's postings, by currency and by page: a player's own, or any for the staff. */
export function Statement<Line>({ version, class: look, read, children }: Props<Line>) {
  const t = words().wallet;
  const [shown, setShown] = useState<Currency | "all">("all");

  async function load(page_token: string | undefined) {
    const page = await read({ currency: shown === "all" ? undefined : shown, page_token });
    return { items: page.lines, next: page.next_page_token };
  }

  return (
    <section class={`sheet stack ${look}`}>
      <div class="row apart">
        <h2>{t.statement.title}</h2>
        <Choices
          label={t.currency}
          choices={["all", ...CURRENCIES]}
          chosen={shown}
          name={(choice) => (choice === "all" ? t.statement.all : t.currencies[choice])}
          choose={setShown}
        />
      </div>
      <PagedList key={shown + version} load={load} empty={t.statement.empty}>
        {children}
      </PagedList>
    </section>
  );
}
