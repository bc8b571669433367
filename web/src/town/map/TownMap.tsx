import { me } from "../../account/player";
import { useShared } from "../../api/resource";
import { Avatar } from "../../ui/Avatar";
import type { Town } from "../types";
import { placeName, townWords } from "../words";
import { BUILDINGS } from "./buildings";

type Point = readonly [number, number];

const SIZE = 600;
const YARD: Point = [300, 335];
const DOORS: Record<string, Point> = {
  temple: [100, 150],
  tournament: [300, 135],
  sheriff: [500, 150],
  bar: [95, 340],
  yard: YARD,
  jail: [505, 340],
  shop: [120, 530],
  mechanic: [480, 530],
};
const FIRS: Point[] = [
  [196, 70],
  [408, 62],
  [18, 62],
  [582, 240],
  [20, 446],
  [226, 566],
  [380, 580],
  [578, 440],
  [198, 270],
];

const doorOf = (place: string) => DOORS[place] ?? YARD;
const placed = ([x, y]: Point) => ({ left: `${(100 * x) / SIZE}%`, top: `${(100 * y) / SIZE}%` });
const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** Every road leads through the yard. */
function whereNow({ place, destination, left_at, arrives_at }: Town, now: number): Point {
  const from = doorOf(place);
  if (!destination) return [from[0] - 62, from[1] - 14];
  const to = doorOf(destination);
  const done = Math.min(Math.max((now - left_at) / Math.max(arrives_at - left_at, 1), 0), 1);
  if (from === YARD || to === YARD) return between(from, to, done);
  return done < 0.5 ? between(from, YARD, 2 * done) : between(YARD, to, 2 * done - 1);
}

interface Props {
  town: Town;
  now: number;
  chosen: string;
  choose(place: string): void;
}

export function TownMap({ town, now, chosen, choose }: Props) {
  const t = townWords().map;
  const name = useShared(me).data?.name ?? "";
  return (
    <fieldset class="town-map" aria-label={t.label}>
      <Landscape />
      {town.places.map(({ place, people }) => (
        <button
          key={place}
          type="button"
          style={placed(doorOf(place))}
          aria-pressed={place === chosen}
          aria-current={place === town.place ? "location" : undefined}
          onClick={() => choose(place)}
        >
          <span class="signpost">{placeName(place)}</span>
          {people > 0 && (
            <span class="heads" role="img" aria-label={t.people(people)}>
              {people}
            </span>
          )}
        </button>
      ))}
      <span class="pawn" style={placed(whereNow(town, now))}>
        <Avatar name={name} outfit={town.outfit} />
      </span>
    </fieldset>
  );
}

function Landscape() {
  const roads = Object.values(DOORS)
    .map(([x, y]) => `M${YARD[0]} ${YARD[1]}L${x} ${y}`)
    .join("");
  return (
    <svg
      viewBox={`0 0 ${SIZE} ${SIZE}`}
      aria-hidden="true"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path class="meadow" d="M0 0h600v70Q450 20 300 60T0 90zm0 420q140-50 260 10t340-20v190H0z" />
      <path class="verge" d={roads} stroke-width="28" />
      <ellipse class="verge" cx="300" cy="322" rx="92" ry="48" stroke-width="6" />
      <path class="road" d={roads} stroke-width="22" />
      <ellipse class="road" cx="300" cy="322" rx="92" ry="48" />
      <g stroke="#33231a" stroke-width="2.2">
        <path class="pond" d="M246 490c-8-40 96-52 108-12 22 46-100 62-108 12z" />
        <path
          d="M286 488q14 5 19-4c-6-14 10-15 9-6l5 2-6 2c5 18-26 20-27 6z"
          fill="#fff"
          stroke-width="1.6"
        />
        {FIRS.map(([x, y]) => (
          <path key={x} d={`M${x} ${y}v-7h-16l10-15h-6l12-22 12 22h-6l10 15h-16`} fill="#3f7f55" />
        ))}
        {Object.entries(DOORS).map(([place, [x, y]]) => (
          <g key={place} transform={`translate(${x} ${y})`}>
            <ellipse rx="74" ry="8" fill="#000" stroke="none" opacity="0.14" />
            {BUILDINGS[place]}
          </g>
        ))}
      </g>
    </svg>
  );
}
