import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../i18n/words";
import { Icon } from "./Icon";

interface Props {
  title: string;
  close(): void;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is drawn. */
export function Dialog({ title, close, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} class="dialog sheet" aria-labelledby={heading} onClose={close}>
      <div class="stack">
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
          <button type="button" class="tool" aria-label={words().states.close} onClick={close}>
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
