import { ARROWS } from "../../../lib/keys";

function middle(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** An arrow key takes the focus to the nearest button on the slate that lies that way. */
export function followArrow(key: string, event: KeyboardEvent): void {
  const way = ARROWS[key];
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
