import { useLayoutEffect, useRef } from "preact/hooks";

/** When the control that has the focus goes away, `handOn` places it. Returns an `onFocusIn`. */
export function useKeptFocus(handOn: () => void) {
  const focused = useRef<Element>(null);
  useLayoutEffect(() => {
    const last = focused.current;
    const isAdrift = [document.body, last].includes(document.activeElement);
    if (last && isAdrift && last.getClientRects().length === 0) handOn();
  });
  return ({ target }: FocusEvent) => {
    focused.current = target as Element;
  };
}

/** Focuses what the first selector that matches finds, without scrolling. */
export function focusFirst(...selectors: string[]): void {
  const found = selectors.map((each) => document.querySelector<HTMLElement>(each));
  found.find(Boolean)?.focus({ preventScroll: true });
}
