import { useShared } from "../api/resource";
import { classes } from "../lib/classes";
import { AgendaNote } from "./AgendaList";
import { agenda, useElsewhere } from "./agenda";
import { isSanction, keyOf } from "./entries";

/** Above every page: the live table that holds him, and a sanction. The front page lists them itself. */
export function Pinned() {
  const { data } = useShared(agenda);
  const items = useElsewhere().filter((item) => item.live || isSanction(item));
  if (!data || items.length === 0 || location.pathname === "/") return null;
  return (
    <ul class="pinned notes bare-list">
      {items.map((item) => (
        <li key={keyOf(item)} class={classes("notice", isSanction(item) && "problem")}>
          <AgendaNote item={item} agenda={data} />
        </li>
      ))}
    </ul>
  );
}
