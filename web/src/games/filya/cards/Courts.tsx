import { range } from "../../../lib/range";
import type { Suit } from "./deck";
import { Pip } from "./Pip";

// The figures are drawn around x = 0, with the face at y = 0 and the waist at y = 80.

const INK = "#33231a";
const SKIN = "#f8d9b4";
const GOLD = "#e9b23f";
const LINEN = "#fffaf0";
const RED = "#c0392b";

const COSTUMES: Record<Suit, { cloth: string; trim: string; hair: string }> = {
  C: { cloth: "#2f7552", trim: RED, hair: "#7a4a26" },
  S: { cloth: "#2f528c", trim: "#8fc1d4", hair: "#43342e" },
  H: { cloth: RED, trim: "#2f7552", hair: "#d99a3d" },
  D: { cloth: "#dd7f2a", trim: "#2f528c", hair: "#a8481f" },
};

const SHOULDERS = "M-31 80V42c0-14 10-22 24-25H7c14 3 24 11 24 25v38z";

function Face({ lips = false }: { lips?: boolean }) {
  return (
    <>
      <ellipse rx="14" ry="15.5" fill={SKIN} />
      <g stroke="none">
        <circle cx="-8" cy="5" r="3.2" fill="#ee9582" />
        <circle cx="8" cy="5" r="3.2" fill="#ee9582" />
        <ellipse cx="-5.4" cy="-1" rx="1.5" ry="1.9" fill={INK} />
        <ellipse cx="5.4" cy="-1" rx="1.5" ry="1.9" fill={INK} />
        {lips && <path d="M-3.6 8.4Q-1.5 6.8 0 8q1.5-1.2 3.6.4Q0 13.4-3.6 8.4" fill={RED} />}
      </g>
      <path
        d="M-8.4-4.6q3-2 5.6-.4m5.6 0q2.6-1.6 5.6.4M-1.4 4.4Q0 5.6 1.4 4.4"
        fill="none"
        stroke-width=".9"
      />
      {!lips && <path d="M-4 8.6q4 3.8 8 0" fill="none" />}
    </>
  );
}

function Rose({ x, y, r, petal = RED }: { x: number; y: number; r: number; petal?: string }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${r / 10})`} stroke="none">
      {range(6).map((i) => (
        <circle key={i} cy="-6" r="4" fill={petal} transform={`rotate(${i * 60})`} />
      ))}
      <circle r="4" fill={GOLD} />
    </g>
  );
}

export function King({ suit }: { suit: Suit }) {
  const { cloth, trim, hair } = COSTUMES[suit];
  const beard = suit === "S" || suit === "H" ? "#ece6da" : hair;
  return (
    <>
      <path d={SHOULDERS} fill={cloth} />
      <path d="M-9 30H9v50H-9z" fill={GOLD} />
      <path d="M-30 35c3-10 12-16 23-18H7c11 2 20 8 23 18C14 49-14 49-30 35z" fill={LINEN} />
      <path d="M-23 31v3m7-8v3m0 7v3m39-8v3m-7-8v3m0 7v3" stroke-width="2" />
      <path d="M-15-9c-6 8-6 18-2 24h34c4-6 4-16-2-24z" fill={beard} />
      <Face />
      <path d="M-14 3c-3 16 5 28 14 35C9 31 17 19 14 3 11 10 6 9 0 9S-11 10-14 3z" fill={beard} />
      <path d="M0 7c-4-2-6 3-12 2 2 6 9 6 12 2 3 4 10 4 12-2C6 10 4 5 0 7z" fill={beard} />
      <path d="M-5 20q1 6 3 9m7-9q-1 6-3 9" fill="none" stroke-width=".8" />
      <path d="M-13-18c0-18 26-18 26 0z" fill={cloth} />
      <path d="m-15-12-5-19 11 9 9-16 9 16 11-9-5 19z" fill={GOLD} />
      <rect x="-17" y="-15" width="34" height="7" rx="3.5" fill={LINEN} />
      <g fill={trim}>
        <circle cx="-20" cy="-32" r="2.4" />
        <circle cx="20" cy="-32" r="2.4" />
        <circle cy="-39" r="2.8" />
        <path d="m0-27 3 4-3 4-3-4z" />
      </g>
      <circle cy="62" r="12" fill={LINEN} />
      <Pip suit={suit} x={0} y={62} size={15} />
      <path d="M-21 52v28m42-28v28" fill="none" />
    </>
  );
}

export function Queen({ suit }: { suit: Suit }) {
  const { cloth, trim, hair } = COSTUMES[suit];
  return (
    <>
      <path d="M-22 4C-32-18-14-30 0-42 14-30 32-18 22 4z" fill={cloth} />
      <path
        d="M-18 0C-25-16-11-25 0-34 11-25 25-16 18 0"
        fill="none"
        stroke={GOLD}
        stroke-width="3"
        stroke-dasharray="0 5"
      />
      <Rose x={0} y={-23} r={5.5} petal={LINEN} />
      <path
        d="M-31 80c-3-18-1-30 2-42 3-12 12-17 23-19H6c11 2 20 7 23 19 3 12 5 24 2 42z"
        fill={LINEN}
      />
      <path d="M-15 21v16l-5 43h40l-5-43V21l-5-1v16h-20V20z" fill={cloth} />
      <path d="M-15 36h30l.7 6h-31.4z" fill={GOLD} />
      <path
        d="M-30 46h12m36 0h12m-61 5h12m38 0h12"
        stroke={trim}
        stroke-width="2"
        stroke-dasharray="0 3.4"
      />
      <path d="M-6 12v8c2 7 10 7 12 0v-8z" fill={SKIN} />
      <path
        d="M-8 22c3 10 13 10 16 0"
        fill="none"
        stroke={RED}
        stroke-width="3.2"
        stroke-dasharray="0 3.5"
      />
      {range(6).map((i) => (
        <ellipse key={i} cx={21 - i * 1.3} cy={47 - i * 7.5} rx="4" ry="5.2" fill={hair} />
      ))}
      <path d="m21 52-5 9h10z" fill={trim} />
      <Face lips />
      <path d="M0-11C-3-6-9-4-14.5 1-17-11-9-17 0-17S17-11 14.5 1C9-4 3-6 0-11z" fill={hair} />
      <circle cx="-15" cy="9" r="2.2" fill={GOLD} />
      <circle cy="61" r="12" fill={LINEN} />
      <Pip suit={suit} x={0} y={61} size={15} />
    </>
  );
}

/** The four jacks are the fair's band. */
function Instrument({ suit }: { suit: Suit }) {
  if (suit === "C") {
    return (
      <>
        <path d="M-19 46q19-8 38 0v27q-19-5-38 0z" fill={RED} />
        <path d="m-12 44 1 27m5-29 .5 28M0 42v28m6-28-.5 28M12 44l-1 27" stroke={LINEN} />
        <rect x="-28" y="44" width="10" height="31" rx="2" fill={GOLD} />
        <rect x="18" y="44" width="10" height="31" rx="2" fill={GOLD} />
        <path d="M-23 50v21m46-21v21" stroke-width="2.4" stroke-dasharray="0 5" />
      </>
    );
  }
  if (suit === "S") {
    return (
      <>
        <path d="M-22 50v20c6 9 38 9 44 0V50z" fill={RED} />
        <path d="m-22 53 7 20 8-16 7 19 7-19 8 16 7-20" fill="none" stroke={GOLD} />
        <ellipse cy="50" rx="22" ry="7" fill={LINEN} />
        <path d="m-24 36 19 13m29-13L5 49" stroke={GOLD} stroke-width="2.6" />
        <circle cx="-23" cy="38" r="4" fill={SKIN} />
        <circle cx="23" cy="38" r="4" fill={SKIN} />
      </>
    );
  }
  if (suit === "H") {
    return (
      <g transform="translate(-4 58) rotate(48)">
        <path d="M-2.4-36h4.8v24h-4.8zm-1.6-9h8l-1 9h-6z" fill="#7a4a26" />
        <path d="M0-18 19 14Q0 18-19 14z" fill={GOLD} />
        <circle r="3.4" fill={INK} />
        <path d="M-5 9H5" />
        <circle cx="2" cy="-27" r="4" fill={SKIN} />
      </g>
    );
  }
  return (
    <>
      <circle cx="2" cy="57" r="17" fill={GOLD} />
      <circle
        cx="2"
        cy="57"
        r="17"
        fill="none"
        stroke={RED}
        stroke-width="6"
        stroke-dasharray="0 13.35"
      />
      <circle cx="2" cy="57" r="12" fill={LINEN} />
      <Pip suit={suit} x={2} y={57} size={15} />
      <circle cx="-16" cy="63" r="4.4" fill={SKIN} />
    </>
  );
}

export function Jack({ suit }: { suit: Suit }) {
  const { cloth, trim, hair } = COSTUMES[suit];
  return (
    <>
      <path d={SHOULDERS} fill={LINEN} />
      <path
        d="M-22 23c4-3 8-5 13-6l4 63h-17c3-20 3-40 0-57zm44 0c-4-3-8-5-13-6L5 80h17c-3-20-3-40 0-57z"
        fill={cloth}
      />
      <path d="M-8 13H8v8q-8 4-16 0z" fill={trim} />
      <path d="M-14-10c-7 4-7 15-1 18h30c6-3 6-14-1-18z" fill={hair} />
      <Face />
      <path d="M-15-11c-5 5 0 11 4 6 3 2 6-1 6-3 6 1 12 0 19 2v-7z" fill={hair} />
      <g transform="rotate(8)">
        <path d="M-16-16c-10-8 0-16 14-16s26 7 15 16z" fill={cloth} />
        <path d="M-16-18h29v6h-29z" fill={trim} />
        <path d="M-16-12h29c-4 6-23 6-29 0z" fill={INK} />
        <Rose x={13} y={-19} r={7.5} petal={suit === "H" ? LINEN : RED} />
      </g>
      <Instrument suit={suit} />
    </>
  );
}

export function Mamka() {
  return (
    <>
      <path d="M-33 80c-4-26 0-48 13-62h40c13 14 17 36 13 62z" fill="#1f5f63" />
      <path d="M-20 80c-3-16 0-34 8-44h24c8 10 11 28 8 44z" fill={LINEN} />
      <path
        d="M0-29c16 0 24 13 24 29 0 8-2 13-1 17 3 4 6 9 8 15C20 40 8 35 0 26-8 35-20 40-31 32c2-6 5-11 8-15 1-4-1-9-1-17 0-16 8-29 24-29z"
        fill={RED}
      />
      <circle r="19" fill="none" stroke={GOLD} stroke-width="2.8" stroke-dasharray="0 5.2" />
      <Rose x={-20} y={27} r={5} petal={LINEN} />
      <Rose x={20} y={27} r={5} petal={LINEN} />
      <Face lips />
      <path d="M0-11C-3-7-9-5-14-1-15-10-8-16 0-16S15-10 14-1C9-5 3-7 0-11z" fill="#7a4a26" />
      <path d="M0 24c-8 2-11 8-10 13 6-1 9-6 10-13 1 7 4 12 10 13 1-5-2-11-10-13z" fill={GOLD} />
      <circle cy="24" r="3" fill={GOLD} />
      <path d="m-10-27-3-13 7 5 6-10 6 10 7-5-3 13q-10-4-20 0z" fill={GOLD} />
      <g transform="translate(0 50) rotate(-12)">
        <rect x="-32" y="-2" width="64" height="4" rx="2" fill="#a86a35" />
        <rect x="-19" y="-5" width="38" height="10" rx="3" fill="#e2b277" />
        <circle cx="-23" r="4.6" fill={SKIN} />
        <circle cx="23" r="4.6" fill={SKIN} />
      </g>
    </>
  );
}
