import { useRef, useState } from "preact/hooks";
import type { Desk } from "./desks";
import { staffWords } from "./words";

/** A column beside the page. On a narrow screen it folds into a button that names this desk. */
export function DeskLinks({ desks, here }: { desks: Desk[]; here: Desk | undefined }) {
  const t = staffWords();
  const [open, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);

  function fold() {
    if (!open) return;
    setOpen(false);
    toggle.current?.focus();
  }

  return (
    <nav class="desks" aria-label={t.title} onKeyDown={({ key }) => key === "Escape" && fold()}>
      <button
        ref={toggle}
        type="button"
        class="button"
        aria-expanded={open}
        aria-controls="desk-links"
        onClick={() => setOpen(!open)}
      >
        {here ? t.atDesk(t.desks[here]) : t.chooseDesk}
      </button>
      <div id="desk-links">
        {desks.map((desk) => (
          <a
            key={desk}
            href={`/staff/${desk}`}
            aria-current={desk === here ? "page" : undefined}
            onClick={fold}
          >
            {t.desks[desk]}
          </a>
        ))}
      </div>
    </nav>
  );
}
