import type { Loaded } from "../api/resource";
import type { AgendaItem } from "../api/types";
import { gameName } from "../games/registry";
import { formatMoment } from "../i18n/format";
import { words } from "../i18n/words";
import { Await, Missing } from "../ui/states";
import type { Agenda } from "./agenda";
import { addressOf, iconOf, isSanction, type KindName, keyOf } from "./entries";
import { Note } from "./Note";

export const sourceName = (source: string) =>
  source === "matchmaking" ? words().agenda.matchmaking : gameName(source);

export function AgendaList({ of, items }: { of: Loaded<Agenda>; items?: AgendaItem[] }) {
  return (
    <Await of={of}>
      {(agenda) => {
        const shown = items ?? agenda.items;
        return (
          <>
            <Missing names={agenda.missing.map(sourceName)} retry={of.refresh} />
            {shown.length + agenda.missing.length === 0 && (
              <p class="soft">{words().agenda.empty}</p>
            )}
            <ul class="notes bare-list">
              {shown.map((item) => (
                <li key={keyOf(item)}>
                  <AgendaNote item={item} agenda={agenda} />
                </li>
              ))}
            </ul>
          </>
        );
      }}
    </Await>
  );
}

export function AgendaNote({ item, agenda }: { item: AgendaItem; agenda: Agenda }) {
  const t = words().agenda;
  const { kind, game, who, text, until, count } = item;
  return (
    <Note
      href={addressOf(item)}
      game={game}
      icon={iconOf(item)}
      title={t.kinds[kind as KindName]({ who, count, until: until ? formatMoment(until) : "" })}
      details={[
        game && gameName(game),
        kind === "letter" && who,
        isSanction(item) && t.appeal,
        kind === "achievement" ? (agenda.achievementName?.(item.id) ?? "") : text,
        kind === "challenge" && count > 0 && t.stake(count),
      ]}
      urgent={item.awaits_you}
      clock={
        isSanction(item) ? undefined : { until, now: agenda.now, opens: kind === "tournament_soon" }
      }
    />
  );
}
