import type { ComponentChildren } from "preact";
import { useTitle } from "../ui/useTitle";

/** The frame of a staff page. */
export function Console({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="page">
      <h1 class="sign">{title}</h1>
      {children}
    </div>
  );
}
