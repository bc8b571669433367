/** How many things wait. Nothing when there are none. */
export function Badge({ count = 0 }: { count?: number }) {
  return count > 0 ? <span class="badge">{count > 99 ? "99+" : count}</span> : null;
}
