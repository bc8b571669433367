import type { JSX } from "preact";

const WOOD = "#b9824d";
const DARK_WOOD = "#7d5230";
const PLASTER = "#fff3d8";
const RED = "#b93225";
const GOLD = "#f0bd4c";
const TEAL = "#2b7a78";
const GLASS = "#ffdf85";

const pane = (x: number, y: number) => (
  <path d={`M${x} ${y}h16v18h-16zm8 0v18m-8-9h16`} fill={GLASS} />
);

const door = (x: number, fill = DARK_WOOD) => (
  <path d={`M${x - 11} 0v-22a11 11 0 0 1 22 0V0z`} fill={fill} />
);

const dome = (x: number, y: number, size: number, fill: string) => (
  <g transform={`translate(${x} ${y}) scale(${size})`} stroke-width={2.2 / size}>
    <path d="M-10 0v-14h20V0z" fill={PLASTER} />
    <path d="M-10-14c-16-14 6-22 10-34 4 12 26 20 10 34z" fill={fill} />
    <path d="M0-48v-8" />
    <circle cy="-57" r="2" fill={GOLD} />
  </g>
);

/** Each stands on its own origin, about 140 wide and 120 tall. */
export const BUILDINGS: Record<string, JSX.Element> = {
  yard: (
    <>
      <path d="M-46-8v-56" stroke="#fff" stroke-width="6" />
      <path d="M-49-20h4m-1-12h3m-6-12h4" />
      <path d="M-46-48c-30 4-32-30-14-34 0-24 34-24 32-2 20 8 10 40-18 36z" fill="#8fbd5a" />
      <path d="M-14-24v-36m40 36v-36M-14-48h48v8M6-48v10" fill="none" />
      <path d="M0-38h12l-2 9H2z" fill="#9aa6ad" />
      <path d="M-26-58 6-82l32 24z" fill={RED} />
      <path d="M-20 0v-24h52V0zm0-8h52m-52-8h52" fill={WOOD} />
      <path d="M42-14h30v5H42zm4 5v9m22-9v9" fill={DARK_WOOD} />
      <path d="M50-14c-4-10 2-14 4-13l1-5 3 3 4-3v6c3 3 2 9 0 12z" fill="#e08a3c" />
    </>
  ),
  temple: (
    <>
      {dome(-38, -42, 0.72, TEAL)}
      {dome(38, -42, 0.72, TEAL)}
      {dome(0, -60, 1, GOLD)}
      <path d="M-56 0v-42h112V0z" fill={PLASTER} />
      <path d="M-24 0v-54q24-22 48 0V0z" fill="#fff" />
      <path d="M-46-14v-12a6 6 0 0 1 12 0v12zm80 0v-12a6 6 0 0 1 12 0v12z" fill={GLASS} />
      <circle cy="-48" r="6" fill={GLASS} />
      {door(0, RED)}
    </>
  ),
  tournament: (
    <>
      <path d="M0-92v-22l22 6-22 7" fill={GOLD} />
      <path d="m-68 0 6-46H62l6 46z" fill={PLASTER} />
      <path d="m-48 0 4-46h18L-28 0zm76 0-2-46h18l4 46z" fill={RED} />
      <path d="M-70-46Q-24-60 0-94q24 34 70 48z" fill={PLASTER} />
      <path d="M-44-46Q-14-64 0-94q-8 30-15 48zm59 0Q8-64 0-94q14 30 44 48z" fill={RED} />
      <path d="M-70-46q14 14 28 0 14 14 28 0 14 14 28 0 14 14 28 0 14 14 28 0z" fill={GOLD} />
      <path d="M-18 0Q-4-14 0-34q4 20 18 34z" fill="#5a2a22" />
    </>
  ),
  sheriff: (
    <>
      <path d="M-54 0v-78h26v-16h56v16h26V0z" fill="#cf9d62" />
      <path d="M-54-64h30m48 0h30" stroke-width="1.2" />
      <path d="m0-88 5 11 12 1-9 8 3 12-11-6-11 6 3-12-9-8 12-1z" fill={GOLD} />
      <path d="m-64-38 8-12H56l8 12z" fill={TEAL} />
      <path d="M-60-38V0M60-38V0" stroke-width="3.5" />
      {pane(-42, -30)}
      {pane(26, -30)}
      {door(0)}
    </>
  ),
  bar: (
    <>
      <path d="M-40-70v-26h13v16" fill="#a9543c" />
      <path d="M-33-102q-8-7 1-12" stroke="#fff" stroke-width="4" fill="none" />
      <path d="M-54 0v-52L-6-88l48 36V0z" fill={WOOD} />
      <path d="M-54-13h96m-96-13h96m-96-13h96m-96-13h96" stroke-width="1.2" />
      <path d="M-64-48-6-98l58 50-8 5-50-42-50 42z" fill={RED} />
      <circle cx="-6" cy="-62" r="7" fill={GLASS} />
      {pane(-45, -34)}
      {pane(17, -34)}
      {door(-6)}
      <path d="M42-44h32M62-44v6m8 6h6v10h-6" fill="none" />
      <path d="M52-35h18v19H52z" fill={GOLD} />
      <path d="M51-33c-3-9 22-9 20 0z" fill="#fff" />
    </>
  ),
  jail: (
    <>
      <path d="M-60 0v-60h12v8h12v-8h12v8H20V0z" fill="#a9adb0" />
      <path d="M16 0v-80h46V0z" fill="#959a9f" />
      <path d="m10-80 29-26 29 26z" fill="#4d5a6b" />
      <path d="M29-68h20v20H29zm7 0v20m6-20v20M-52-40h16v16h-16zm5 0v16m6-16v16" fill={GLASS} />
      <path d="M-26 0v-22a15 15 0 0 1 30 0V0zm8 0v-35m7 35v-37m7 37v-35M-26-16H4" fill="#66707a" />
      <path d="M24-30h12m6 12h12M-54-12h12" stroke-width="1.2" />
    </>
  ),
  shop: (
    <>
      <path d="M-54 0v-68H54V0z" fill="#a9d3c6" />
      <path d="m-62-68 20-24h84l20 24z" fill="#c96f1e" />
      <path d="M-44-36h50v26h-50z" fill={GLASS} />
      <path d="M-36-10v-16h11v16m7 0-2-14 6 5 5-8 5 8 5-5-2 14" fill={RED} stroke-width="1.4" />
      {door(30)}
      <path
        d="m-62-42 8-16H54l8 16q-10 10-21 0-10 10-20 0-11 10-21 0-10 10-21 0-10 10-20 0-11 10-21 0z"
        fill="#fff"
      />
      <path
        d="m-41-42 5-16h18l-3 16q-10 10-20 0zM0-42v-16h18l3 16q-11 10-21 0zm41 0-5-16h18l8 16q-10 10-21 0z"
        fill={RED}
      />
    </>
  ),
  mechanic: (
    <>
      <path d="M-56 0v-52q50-52 100 0V0z" fill="#7fa0c4" />
      <path d="M-62-48q56-66 112 0" fill="none" stroke-width="6" />
      <circle cx="-6" cy="-62" r="9" fill={GOLD} stroke-dasharray="3.5 3.5" stroke-width="5" />
      <circle cx="-6" cy="-62" r="7.5" fill={GOLD} />
      <path d="M-40 0v-44h68V0z" fill="#44505e" />
      <path d="M-28-8v8h9v-8M7-8v8h9v-8" fill="#33231a" />
      <path d="M-31-7v-14l7-14h36l7 14v14z" fill={RED} />
      <path d="m-24-22 4-9H8l4 9z" fill="#cfe8ee" />
      <path d="M-23-14h.1M11-14h.1" stroke={GLASS} stroke-width="7" />
      <path d="M50 0v-28h20V0zm0-9h20m-20-10h20" fill="#c96f1e" />
    </>
  ),
};
