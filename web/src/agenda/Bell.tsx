import { useShared } from "../api/resource";
import { words } from "../i18n/words";
import { Badge, badgeText } from "../ui/Badge";
import { Icon } from "../ui/Icon";
import { Popover } from "../ui/Popover";
import { useTitleCount } from "../ui/useTitle";
import { AgendaList } from "./AgendaList";
import { agenda, useAwaiting, useElsewhere } from "./agenda";

/** The notification centre. Its count is in the tab's title too. */
export function Bell() {
  const t = words().agenda;
  const count = useAwaiting();
  const loaded = useShared(agenda);
  const items = useElsewhere();
  useTitleCount(count);
  return (
    <Popover
      label={`${t.bell} ${badgeText(count)}`.trim()}
      face={
        <>
          <Icon name="bell" />
          <Badge count={count} />
        </>
      }
      opened={agenda.refresh}
    >
      {() => (
        <section class="popover bell sheet stack" aria-label={t.bell}>
          <h2>{t.title}</h2>
          <AgendaList of={loaded} items={items} />
        </section>
      )}
    </Popover>
  );
}
