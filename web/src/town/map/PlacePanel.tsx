import type { Schemas } from "../../api/types";
import { NpcCard } from "../../games/filya/npcs/NpcCard";
import { formatDuration, formatMoment } from "../../i18n/format";
import { words } from "../../i18n/words";
import { Act } from "../../ui/Act";
import { Await } from "../../ui/states";
import { usePeople } from "../ChoosePlayer";
import { PersonLink } from "../PersonLink";
import { travel } from "../state";
import type { Town } from "../types";
import { placeName, townWords } from "../words";

const INSIDE = { shop: "/town/shop", temple: "/town/temple", tournament: "/tournaments" };

const hasInside = (place: string): place is keyof typeof INSIDE => place in INSIDE;

export function PlacePanel({ mine, place: shown }: { mine: Town; place: Schemas["Place"] }) {
  const t = townWords().map;
  const { place, travel_ms, closed } = shown;
  const isHere = place === mine.place;
  const canGo = !isHere && !closed && place !== mine.destination && mine.place !== "jail";
  return (
    <>
      <section class="sheet stack place" aria-label={placeName(place)}>
        <div class="row apart">
          <h2>{placeName(place)}</h2>
          {isHere && <span class="tag good">{t.here}</span>}
        </div>
        <p class="soft">{townWords().places[place]?.about}</p>
        <div class="row">
          {canGo && (
            <Act look="primary" act={() => travel(place)}>
              {travel_ms ? t.go(formatDuration(travel_ms)) : t.goAtOnce}
            </Act>
          )}
          {isHere && (
            <a class="button primary" href="/filya">
              {t.tables}
            </a>
          )}
          {hasInside(place) && (
            <a class="button" href={INSIDE[place]}>
              {t.enter[place]}
            </a>
          )}
        </div>
        {mine.vip_until > 0 && <p class="small gain">{t.vipUntil(formatMoment(mine.vip_until))}</p>}
        {mine.speed_until > 0 && (
          <p class="small gain">{t.speedUntil(formatMoment(mine.speed_until))}</p>
        )}
        <Await of={usePeople(place)}>
          {({ people }) =>
            people.length === 0 ? (
              !isHere && <p class="small soft">{t.nobody}</p>
            ) : (
              <ul class="crowd bare-list" aria-label={t.people(people.length)}>
                {people.map((person) => (
                  <li key={person.account_id}>
                    <PersonLink person={person} note={words().level.level(person.level)} />
                  </li>
                ))}
              </ul>
            )
          }
        </Await>
      </section>
      {isHere && <NpcCard place={place} />}
    </>
  );
}
