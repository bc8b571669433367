export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The transform that would lay `element` over `place`. */
function over(element: Element, place: DOMRect): string {
  const own = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - (own.x + own.width / 2);
  const y = place.y + place.height / 2 - (own.y + own.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(place.width / own.width, 1.3)})`;
}

export function travelFrom(element: Element, place: DOMRect, duration = 220): void {
  if (prefersStillness()) return;
  const path = { transform: [over(element, place), "none"] };
  element.animate(path, { duration, easing: "ease-out" });
}

export function vanishInto(element: Element, place: DOMRect, duration: number): Animation | null {
  if (prefersStillness()) return null;
  const path = { transform: ["none", over(element, place)], opacity: [1, 1, 0] };
  return element.animate(path, { duration, easing: "ease-in", fill: "forwards" });
}
