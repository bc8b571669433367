import type { ComponentType } from "preact";
import { range } from "../../../lib/range";
import "./card.css";

const GOLD = "#e9b23f";

/** `count` copies of a shape, turned about the origin. */
function Wheel({ count, d, fills }: { count: number; d: string; fills: string[] }) {
  return (
    <>
      {range(count).map((i) => (
        <path
          key={i}
          d={d}
          fill={fills[i % fills.length]}
          transform={`rotate(${(i * 360) / count})`}
        />
      ))}
    </>
  );
}

function Beads({ colour, inset }: { colour: string; inset: number }) {
  return (
    <rect
      x={inset}
      y={inset}
      width={100 - 2 * inset}
      height={144 - 2 * inset}
      rx="2"
      fill="none"
      stroke={colour}
      stroke-width="3"
      stroke-linecap="round"
      stroke-dasharray="0 8"
    />
  );
}

/** A back looks the same either way up, so half of it is drawn twice. */
function BothEnds({ Half }: { Half: ComponentType }) {
  return (
    <>
      <Half />
      <g transform="rotate(180 50 72)">
        <Half />
      </g>
    </>
  );
}

function Plain() {
  return (
    <>
      <rect x="7" y="7" width="86" height="130" rx="4" fill="#a62c22" />
      <Beads colour={GOLD} inset={14} />
      <path d="m50 22 30 50-30 50-30-50z" fill="#1f5f63" stroke={GOLD} stroke-width="2" />
      <g transform="translate(50 72)">
        <Wheel count={8} d="M0-4q9-8 0-18-9 10 0 18" fills={["#fffaf0", GOLD]} />
      </g>
    </>
  );
}

const COBALT = "#1c3f9e";

function GzhelSprig() {
  return (
    <g transform="translate(50 44)">
      <path
        d="M0 0C-4-12-16-18-25-14c-6 3-4 11 2 10M0 0c4-12 16-18 25-14 6 3 4 11-2 10"
        fill="none"
        stroke={COBALT}
        stroke-width="1.8"
        stroke-linecap="round"
      />
      {[-42, 0, 42].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <path d="M0-2q9-11 0-23-9 12 0 23" fill="#7d9fe0" />
          <path d="M0-2q9-11 0-23z" fill={COBALT} />
        </g>
      ))}
    </g>
  );
}

function Gzhel() {
  return (
    <>
      <rect
        x="9.5"
        y="9.5"
        width="81"
        height="125"
        rx="4"
        fill="#f4f8ff"
        stroke={COBALT}
        stroke-width="9"
      />
      <Beads colour="#f4f8ff" inset={9.5} />
      <BothEnds Half={GzhelSprig} />
      <g transform="translate(50 72)" stroke="#f4f8ff" stroke-width="1.2">
        <Wheel count={8} d="M0 0C-20-20-8-29 0-28c8-1 20 8 0 28" fills={[COBALT]} />
        <Wheel count={6} d="M0 0C-15-12-7-19 0-18c7-1 15 6 0 18" fills={["#7d9fe0"]} />
        <circle r="6.5" fill={COBALT} />
      </g>
    </>
  );
}

const BERRIES = [
  [0, 0],
  [8, 3],
  [1, 9],
  [-7, 5],
  [9, 12],
  [-5, 14],
  [3, 18],
];

function KhokhlomaVine() {
  return (
    <>
      <path
        d="M50 72C22 66 14 36 32 22c14-10 34-2 32 10M24 54c-8 6-9 18-4 28"
        fill="none"
        stroke={GOLD}
        stroke-width="2.6"
        stroke-linecap="round"
      />
      {["28 56) rotate(50", "23 40) rotate(70", "50 19) rotate(92", "20 80) rotate(160"].map(
        (at) => (
          <path
            key={at}
            d="M0 0q-9-7-4-11-1-7 4-13 5 6 4 13 5 4-4 11"
            fill={GOLD}
            transform={`translate(${at})`}
          />
        ),
      )}
      <g transform="translate(65 35)">
        {BERRIES.map(([x = 0, y = 0]) => (
          <g key={`${x} ${y}`}>
            <circle cx={x} cy={y} r="4.8" fill="#d8321f" stroke="#17100d" stroke-width=".8" />
            <circle cx={x - 1.3} cy={y - 1.3} r="1.2" fill="#ffd978" />
          </g>
        ))}
      </g>
    </>
  );
}

function Khokhloma() {
  return (
    <>
      <rect
        x="7.5"
        y="7.5"
        width="85"
        height="129"
        rx="4"
        fill="#17100d"
        stroke="#c22d1c"
        stroke-width="5"
      />
      <rect
        x="11"
        y="11"
        width="78"
        height="122"
        rx="2"
        fill="none"
        stroke={GOLD}
        stroke-width="1.4"
      />
      <BothEnds Half={KhokhlomaVine} />
      <g transform="translate(50 72)">
        <Wheel count={10} d="M0-3q7-7 0-14-7 7 0 14" fills={[GOLD, "#d8321f"]} />
      </g>
    </>
  );
}

const STARS = [
  [50, 26, 1.3],
  [26, 27, 0.8],
  [75, 24, 0.6],
  [71, 42, 0.85],
  [33, 44, 0.5],
  [19, 58, 0.6],
];

function NightSky() {
  return (
    <>
      <path d="m26 27 24-1 21 16 4-18" fill="none" stroke="#7f86c9" stroke-width=".8" />
      {STARS.map(([x, y, size]) => (
        <path
          key={x}
          d="M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8"
          fill="#ffe9a8"
          transform={`translate(${x} ${y}) scale(${size})`}
        />
      ))}
    </>
  );
}

function Night() {
  return (
    <>
      <rect x="5" y="5" width="90" height="134" rx="5" fill="#1a1c4e" />
      <rect
        x="10"
        y="10"
        width="80"
        height="124"
        rx="10"
        fill="none"
        stroke={GOLD}
        stroke-width="1.6"
      />
      <BothEnds Half={NightSky} />
      <g transform="translate(50 72)">
        <Wheel count={24} d="M-1.2-23 0-29l1.2 6" fills={[GOLD, "#7f86c9"]} />
        <circle r="21" fill="#2d3180" stroke={GOLD} />
        <path d="M5-15A16 16 0 1 0 15 6 13 13 0 0 1 5-15" fill="#ffe9a8" />
      </g>
    </>
  );
}

const DECKS: Record<string, ComponentType> = { gzhel: Gzhel, khokhloma: Khokhloma, night: Night };

/** The back of one of the shop's decks, or of the plain one. */
export function CardBack({ deck = "" }: { deck?: string }) {
  const Picture = DECKS[deck] ?? Plain;
  return (
    <svg class="card" data-deck={deck || undefined} viewBox="0 0 100 144" aria-hidden="true">
      <rect class="card-paper" x=".5" y=".5" width="99" height="143" rx="8" />
      <Picture />
    </svg>
  );
}
