import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  face: ComponentChildren;
  opened?(): unknown;
  children(close: () => void): ComponentChildren;
}

/** A tool that opens a sheet under the masthead. A link, Escape or a click elsewhere closes it. */
export function Popover({ label, face, opened, children }: Props) {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!open) return;
    opened?.();
    const onClick = (event: MouseEvent) => {
      const inside = root.current && event.composedPath().includes(root.current);
      if (!inside || (event.target instanceof Element && event.target.closest("a"))) setOpen(false);
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      setOpen(false);
      root.current?.querySelector("button")?.focus();
    };
    addEventListener("click", onClick);
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("click", onClick);
      removeEventListener("keydown", onKey);
    };
  }, [open]);

  return (
    <div ref={root}>
      <button
        type="button"
        class="tool"
        aria-label={label}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {face}
      </button>
      {open && children(() => setOpen(false))}
    </div>
  );
}
