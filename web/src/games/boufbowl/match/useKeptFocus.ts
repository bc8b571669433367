import { useLayoutEffect, useRef } from "preact/hooks";

export const focusPitch = () =>
  document.querySelector<HTMLElement>(".bb-pane")?.focus({ preventScroll: true });

/** When the control that has the focus goes away, the pitch takes it. Returns an `onFocusIn`. */
export function useKeptFocus() {
  const focused = useRef<Element>(null);
  useLayoutEffect(() => {
    const last = focused.current;
    const isAdrift = [document.body, last].includes(document.activeElement);
    if (last && isAdrift && last.getClientRects().length === 0) focusPitch();
  });
  return ({ target }: FocusEvent) => {
    focused.current = target as Element;
  };
}
