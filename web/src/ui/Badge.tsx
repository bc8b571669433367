export const badgeText = (count: number) => (count > 99 ? "99+" : count > 0 ? String(count) : "");

/** How many things wait. Nothing when there are none. */
export function Badge({ count = 0 }: { count?: number }) {
  return count > 0 ? <span class="badge">{badgeText(count)}</span> : null;
}
