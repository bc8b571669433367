import type { ComponentChildren } from "preact";

interface Props {
  name: ComponentChildren;
  note: ComponentChildren;
  /** Its buttons. */
  children?: ComponentChildren;
}

/** One line of the account's page. */
export function Setting({ name, note, children }: Props) {
  return (
    <li class="setting">
      <div>
        <strong>{name}</strong>
        <p class="small soft" aria-live="polite">
          {note}
        </p>
      </div>
      <div class="row">{children}</div>
    </li>
  );
}
