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

const WAYS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function middle(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** An arrow key takes the focus to the nearest button on the slate that lies that way. */
export function followArrow(key: string, event: KeyboardEvent): void {
  const way = WAYS[key];
  const buttons = [...document.querySelectorAll<HTMLElement>(".ar-stage button:enabled")];
  // Where the page is longer than the window, up and down still scroll it.
  const scrolls = way?.[1] && document.querySelector(".ar-combat");
  if (!way || scrolls || buttons.length === 0) return;
  event.preventDefault();
  const from = buttons.find((button) => button === document.activeElement);
  if (!from) {
    buttons[0]?.focus();
    return;
  }
  const [x, y] = middle(from);
  const ahead = buttons
    .map((button) => {
      const [dx, dy] = middle(button).map((at, axis) => at - (axis ? y : x)) as [number, number];
      const along = dx * way[0] + dy * way[1];
      return { button, along, cost: along + 2 * Math.abs(dx * way[1] + dy * way[0]) };
    })
    .filter(({ along }) => along > 8);
  ahead.sort((one, other) => one.cost - other.cost)[0]?.button.focus();
}
