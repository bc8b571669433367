import type { JSX } from "preact";

const INK = "#33231a";
const BACKDROPS = ["#f3cf7a", "#a9d3c6", "#f2b8a5", "#b7cbe8", "#cfdc9f"];
const CLOTHS = ["#c0392b", "#2f528c", "#2f7552", "#7c4585", "#c96f1e"];
const SKINS = ["#f8d9b4", "#eec094", "#cf9a6b", "#a9744c"];
const HAIRS = ["#7a4a26", "#43342e", "#d99a3d"];

/** A cap, a fur hat, a top hat, a jester's hood and a bobble hat. */
const HATS = [
  "M11 18c-4-6 4-11 13-11s17 5 13 11zm1 0c4 4 20 4 24 0",
  "M13 19c-4-1-4-6 0-7 0-8 22-8 22 0 4 1 4 6 0 7zm0-7h22",
  "M9 19c0-2 3-3 7-3L15 4h18l-1 12c4 0 7 1 7 3zm7-6h16",
  "M13 19c0-4-2-7-7-6 3-6 11-5 14 0 0-4 1-8 4-10 3 2 4 6 4 10 3-5 11-6 14 0-5-1-7 2-7 6z",
  "M12 19c0-7 4-11 10-11a3 3 0 1 1 4 0c6 0 10 4 10 11zm1-4h22",
];

/** The shop's clothes, each worn in place of the hat. */
const OUTFITS: Record<string, JSX.Element> = {
  ushanka: (
    <>
      <path d="M9 17c0-16 30-16 30 0v13c0 5-6 5-6 0V19H15v11c0 5-6 5-6 0z" fill="#8a6a4c" />
      <rect x="13" y="10" width="22" height="10" rx="4" fill="#d8c3a0" />
      <circle cx="24" cy="15" r="2.2" fill="#c0392b" />
    </>
  ),
  sailor: (
    <>
      <path d="M7 50c0-16 34-16 34 0z" fill="#fff" />
      <path d="M14 41.5h20M10 45.5h28" stroke="#2f528c" stroke-width="2" />
      <path d="M34 17c5 2 5 7 8 9m-8-9c3 4 1 8 3 12" fill="none" />
      <ellipse cx="24" cy="11" rx="15" ry="5.5" fill="#fff" />
      <path d="M13 14h22v5H13z" fill="#22304d" />
      <path d="M19 16.5h10" stroke="#f0bd4c" />
    </>
  ),
  kokoshnik: (
    <>
      <path d="M13 26C1 20 8 7 17 6l7-5 7 5c9 1 16 14 4 20-1-12-21-12-22 0z" fill="#b93225" />
      <path
        d="M11 19h.1M13 12h.1M19 10h.1M29 10h.1M35 12h.1M37 19h.1"
        stroke="#fff7e2"
        stroke-width="2.6"
      />
      <path d="m24 6 3 4-3 4-3-4z" fill="#f0bd4c" />
    </>
  ),
  crown: (
    <>
      <path d="M13 19 10 6l8 6 6-9 6 9 8-6-3 13z" fill="#f0bd4c" />
      <circle cx="24" cy="14.5" r="2" fill="#c0392b" />
      <path d="M17.5 16h.1m12.9 0h.1" stroke="#1f5f63" stroke-width="2.6" />
    </>
  ),
};

interface Props {
  name: string;
  outfit?: string;
  bot?: boolean;
}

function pick<T>(choices: T[], name: string, salt: number): T {
  let hash = salt;
  for (const letter of name) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b + salt * 0x9e3779b8);
  return choices[(hash >>> 13) % choices.length] as T;
}

/** A fairgoer drawn from a name, so a player looks the same everywhere. A bot is a tin toy. */
export function Avatar({ name, outfit = "", bot = false }: Props) {
  const cloth = pick(CLOTHS, name, 2);
  return (
    <svg class="avatar" viewBox="0 0 48 48" aria-hidden="true">
      <rect width="48" height="48" fill={pick(BACKDROPS, name, 1)} />
      <g stroke={INK} stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">
        <path d="M7 50c0-16 34-16 34 0z" fill={cloth} />
        {bot ? (
          <>
            <path d="M9 22h30v7H9z" fill="#e9b23f" />
            <path d="m15 15 7-7V4h4v4l7 7z" fill={cloth} />
            <rect x="12" y="15" width="24" height="22" rx="6" fill="#d5dbdf" />
            <circle cx="19" cy="24" r="3" fill="#fff" />
            <circle cx="29" cy="24" r="3" fill="#fff" />
            <path d="M19 24h.1m9.9 0h.1" stroke-width="2.4" />
            <path d="M19 31q5 3 10 0" fill="none" />
          </>
        ) : (
          <>
            <path d="M13 17c-4 5-3 11 0 13h22c3-2 4-8 0-13z" fill={pick(HAIRS, name, 5)} />
            <ellipse cx="24" cy="26" rx="11" ry="12" fill={pick(SKINS, name, 3)} />
            <path d="M17.5 30h.1m12.9 0h.1" stroke="#e5826f" stroke-width="4.4" />
            <path d="M20 25v1m8-1v1" stroke-width="2.4" />
            <path d="M21 31.5q3 3 6 0" fill="none" />
            {!OUTFITS[outfit] && <path d={pick(HATS, name, 4)} fill={cloth} />}
          </>
        )}
        {OUTFITS[outfit]}
      </g>
    </svg>
  );
}
