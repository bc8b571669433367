import { useLayoutEffect, useRef } from "preact/hooks";

/** The `focusin` events that a screen has taken upon itself. */
const claimed = new WeakSet<Event>();

/** When the focused control goes or is disabled, `handOn` places the focus. Returns an `onFocusIn`. */
export function useKeptFocus(handOn: () => void) {
  const focused = useRef<Element>(null);
  useLayoutEffect(() => {
    const last = focused.current;
    const isAdrift = [document.body, last].includes(document.activeElement);
    if (last && isAdrift && (last.getClientRects().length === 0 || last.matches(":disabled")))
      handOn();
  });
  return (event: FocusEvent) => {
    claimed.add(event);
    focused.current = event.target as Element;
  };
}

/** Focuses what the first selector that matches finds, without scrolling. */
export function focusFirst(...selectors: string[]): void {
  const found = selectors.map((each) => document.querySelector<HTMLElement>(each));
  found.find(Boolean)?.focus({ preventScroll: true });
}

/** Wherever no screen knows better, the keyboard's focus passes to what took the control's place. */
export function keepFocusInPlace(root: Element): void {
  // From the control outwards: each holder, and which of its children led to the control.
  let way: { child: Element; holder: Element; index: number }[] = [];
  let byKeyboard = false;
  for (const type of ["keydown", "pointerdown"])
    addEventListener(
      type,
      () => {
        byKeyboard = type === "keydown";
      },
      { capture: true },
    );
  root.addEventListener("focusin", (event) => {
    way = [];
    let child = event.target as Element;
    if (claimed.has(event)) return;
    for (let holder = child.parentElement; holder; child = holder, holder = holder.parentElement)
      way.push({ child, holder, index: [...holder.children].indexOf(child) });
  });
  new MutationObserver(() => {
    if (!byKeyboard || document.activeElement !== document.body || way[0]?.child.isConnected)
      return;
    way.some(
      ({ holder, index }) =>
        holder.isConnected && [holder.children[index], holder.lastElementChild].some(takesFocus),
    );
  }).observe(root, { childList: true, subtree: true });
}

function takesFocus(element?: Element | null): boolean {
  if (!(element instanceof HTMLElement) || element.getClientRects().length === 0) return false;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}
