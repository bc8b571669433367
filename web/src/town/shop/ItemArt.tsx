import type { JSX } from "preact";

const RED = "#c0392b";
const GOLD = "#f0bd4c";
const CREAM = "#fff7e2";
const SKIN = "#f8d9b4";

const mug = (drink: string) => (
  <>
    <path d="M32 20h8v14h-8" fill="none" stroke-width="3" stroke="#7d5230" />
    <path d="M10 15h23v27H10z" fill={drink} />
    <path d="M17 23v13m9-13v13" opacity="0.4" />
    <path d="M9 17c-4-7 3-10 6-8 3-5 9-4 11 0 6-3 11 3 8 8z" fill={CREAM} />
  </>
);

const ART: Record<string, JSX.Element> = {
  vip: (
    <>
      <path d="m16 30-4 15 7-3 5 4 5-4 7 3-4-15z" fill={RED} />
      <circle cx="24" cy="19" r="15" fill={GOLD} />
      <path d="m24 9 3 6.5 7 1-5 4.8 1.2 7L24 25l-6.2 3.3 1.2-7-5-4.8 7-1z" fill={CREAM} />
    </>
  ),
  speed: (
    <>
      <path d="M20 24C10 24 3 18 3 9c6 5 12 4 17 6z" fill={CREAM} />
      <path d="M18 7h15l-1 21c5 4 10 4 13 2 0 10-12 10-20 8v3h-8z" fill={RED} />
      <path d="M17 6h17v6H17z" fill={GOLD} />
    </>
  ),
  tea: (
    <>
      <path d="M18 13q-3-4 0-8m8 8q-3-4 0-8" fill="none" stroke="#9a8a78" />
      <path d="M35 21c10-1 8 12-3 11" fill="none" stroke="#2f528c" stroke-width="2.5" />
      <ellipse cx="23" cy="39" rx="18" ry="4" fill="#b7cbe8" />
      <path d="M9 18h28c0 27-28 27-28 0z" fill="#fff" />
      <path d="M15 25h.1m8 4h.1m8-4h.1" stroke="#2f528c" stroke-width="4" />
    </>
  ),
  kvass: mug("#8a5426"),
  mead: mug("#eaa82c"),
  gingerbread: (
    <>
      <path d="M24 43C-6 24 8-3 24 13 40-3 54 24 24 43z" fill="#b5722f" />
      <path
        d="M24 36C3 22 12 7 24 19c12-12 21 3 0 17z"
        fill="none"
        stroke={CREAM}
        stroke-dasharray="1 3"
        stroke-width="2"
      />
    </>
  ),
  flowers: (
    <>
      <path d="m11 22 13 24 13-24z" fill="#a9d3c6" />
      <circle cx="13" cy="18" r="7" fill={RED} />
      <circle cx="35" cy="18" r="7" fill="#7fa0e0" />
      <circle cx="24" cy="12" r="8" fill={CREAM} />
      <path d="M13 18h.1M24 12h.1M35 18h.1" stroke={GOLD} stroke-width="5" />
      <path d="m24 36-7-3v6l14-6v6z" fill={RED} />
    </>
  ),
  matryoshka: (
    <>
      <path d="M16 45c-8-8-5-18-1-24-6-24 24-24 18 0 4 6 7 16-1 24z" fill={RED} />
      <circle cx="24" cy="14" r="6" fill={SKIN} />
      <path d="M22 13h.1m3.9 0h.1M22.5 16.5q1.5 1 3 0" />
      <ellipse cx="24" cy="34" rx="7.5" ry="9" fill={GOLD} />
      <circle cx="24" cy="34" r="3" fill="#2f528c" />
    </>
  ),
  samovar: (
    <>
      <path d="M13 20H7v7h7m21-7h6v7h-7" fill="none" stroke="#96660f" stroke-width="2.5" />
      <path d="m21 36-5 9h16l-5-9M19 14V9h10v5" fill="#d99a3d" />
      <path d="M12 15h24c3 30-27 30-24 0z" fill={GOLD} />
      <path d="M19 9c-2-8 12-8 10 0z" fill="#fff" />
      <path d="M13 21h22M24 27v7m-3-7h6" />
    </>
  ),
  firework: (
    <g stroke-width="3">
      <path d="M24 17V4m0 27v13M17 24H4m27 0h13" stroke={RED} />
      <path d="m19 19-8-8m18 8 8-8M19 29l-8 8m18-8 8 8" stroke="#e39b16" />
      <path
        d="M24 24h.1M16 6h.1M32 6h.1M42 16h.1M42 32h.1M32 42h.1M16 42h.1M6 32h.1M6 16h.1"
        stroke="#2f8a86"
      />
    </g>
  ),
  kick: (
    <>
      <path d="m3 17 10-9 13 17c4-2 7-6 10-5 6 5-6 17-17 21z" fill="#8a6a4c" />
      <path d="m39 15 3-6m0 12 4-1M33 13l-1-6" stroke={RED} stroke-width="2.5" />
    </>
  ),
  flick: (
    <>
      <circle cx="24" cy="30" r="14" fill={SKIN} />
      <path d="M19 17c0-10 10-10 10 0z" fill="#e5826f" />
      <path d="m16 27 4 2-4 2m16-4-4 2 4 2M21 38q3-3 6 0" fill="none" />
      <path d="m12 11-4-4m28 4 4-4M24 5V2" stroke="#e39b16" stroke-width="2.5" />
    </>
  ),
};

/** For what the organiser adds. */
const PARCEL = (
  <>
    <path d="M8 18h32v24H8z" fill="#a9d3c6" />
    <path d="M21 18h6v24h-6zm3 0c-16-2-8-16 0 0 8-16 16-2 0 0z" fill={RED} />
  </>
);

export function ItemArt({ item }: { item: string }) {
  return (
    <svg class="item-art" viewBox="0 0 48 48" width="48" height="48" aria-hidden="true">
      <g stroke="#33231a" stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">
        {ART[item] ?? PARCEL}
      </g>
    </svg>
  );
}
