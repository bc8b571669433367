import { useLayoutEffect, useRef } from "preact/hooks";

/** Hears a key by its place on the keyboard, so a French or Russian layout needs no Shift. */
export function useKeys(hear: (key: string, event: KeyboardEvent) => void): void {
  const latest = useRef(hear);
  latest.current = hear;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      latest.current(event.code.replace(/^(Digit|Numpad|Key)/, ""), event);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** Where each arrow points on the screen. */
export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
