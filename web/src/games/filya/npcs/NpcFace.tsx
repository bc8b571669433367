import type { ComponentType } from "preact";
import type { Npc } from "./cast";

const INK = "#33231a";

function Sheriff() {
  return (
    <>
      <rect width="48" height="48" fill="#f3cf7a" stroke="none" />
      <path d="M5 50c0-17 38-17 38 0z" fill="#8a6a3d" />
      <path
        d="m33 38.5 1.3 2.6 2.9.4-2.1 2 .5 2.9-2.6-1.4-2.6 1.4.5-2.9-2.1-2 2.9-.4z"
        fill="#ffe27a"
        stroke-width=".7"
      />
      <path d="M13 19v11c0 12 22 12 22 0V19z" fill="#eec094" />
      <path d="m16 22 6 2m10-2-6 2" stroke-width="1.8" />
      <path d="M20 26h.1m7.9 0h.1" stroke-width="2.3" />
      <path d="M24 29c-5-1-9 2-9 7 4-1 7-2 9-4 2 2 5 3 9 4 0-5-4-8-9-7z" fill="#6b4226" />
      <path d="M14 16c0-14 6-12 10-9 4-3 10-5 10 9z" fill="#6b4a2b" />
      <path d="M4 13c8 5 32 5 40 0-1 10-39 10-40 0z" fill="#85603a" />
    </>
  );
}

function Mechanic() {
  return (
    <>
      <rect width="48" height="48" fill="#a9d3c6" stroke="none" />
      <path d="M6 50c0-16 36-16 36 0z" fill="#d9772b" />
      <path d="M15 50V39.5h3V44h12v-4.5h3V50z" fill="#2f528c" />
      <path d="M12 22 8 15l5 1-2-7 6 3 2-7 5 5 5-6 2 8 6-3-2 7 5-1-4 7z" fill="#c2532a" />
      <ellipse cx="24" cy="27" rx="11.5" ry="12" fill="#f8d9b4" />
      <path d="M12 18h24" stroke-width="3.4" />
      <circle cx="19" cy="17.5" r="4.2" fill="#bfe3f2" stroke="#8a6a1d" stroke-width="1.8" />
      <circle cx="29" cy="17.5" r="4.2" fill="#bfe3f2" stroke="#8a6a1d" stroke-width="1.8" />
      <path d="M20 26v1.2" stroke-width="2.4" />
      <path d="M26.5 26.5h3.5M20 33q5 2.5 8.5-1" fill="none" />
      <path d="m14.8 30 3 1" stroke="#6d625c" stroke-width="2.2" />
    </>
  );
}

function Barman() {
  return (
    <>
      <rect width="48" height="48" fill="#f2b8a5" stroke="none" />
      <path d="M4 50c0-17 40-17 40 0z" fill="#7c2432" />
      <path d="m17 38 7 14 7-14z" fill="#fffaf0" />
      <circle cx="24" cy="24" r="13.5" fill="#f6c9a0" />
      <path
        d="M10.6 23C9 7 22 7 24 12c2-5 15-5 13.4 11C35 17 28 17 24 12c-4 5-11 5-13.4 11z"
        fill="#2b2220"
      />
      <path d="M17 22.5q2-2.5 4 0m6 0q2-2.5 4 0" fill="none" />
      <path d="M20 31q4 6 8 0z" fill="#a62c22" />
      <path d="M24 28c-4 4-11 4-11-1 3 2 7-1 11-1s8 3 11 1c0 5-7 5-11 1z" fill="#2b2220" />
      <circle cx="24" cy="25.5" r="2.3" fill="#e5705c" stroke-width=".8" />
      <path d="m18 38.5 12 6v-6l-12 6z" fill="#1f5f63" />
    </>
  );
}

function Abbot() {
  return (
    <>
      <rect width="48" height="48" fill="#b7cbe8" stroke="none" />
      <path d="M14 12C12 26 8 34 5 50h38c-3-16-7-24-9-38z" fill="#2a2733" />
      <ellipse cx="24" cy="24" rx="9.5" ry="10" fill="#f8d9b4" />
      <path
        d="M14.5 25c-2 12 5 19 9.5 22 4.5-3 11.5-10 9.5-22-2 5-6 3-9.5 3s-7.5 2-9.5-3z"
        fill="#f4f1ea"
      />
      <path d="M18 22.5q2 2 4 0m4 0q2 2 4 0M22 32q2 1.5 4 0m-3 5v4m3-4v3" fill="none" />
      <path d="M13 5q11-3 22 0l-1 13q-10-2-20 0z" fill="#2a2733" />
      <path d="M24 7v7m-2.5-4.5h5" stroke="#e9b23f" />
    </>
  );
}

function Elder() {
  return (
    <>
      <rect width="48" height="48" fill="#c9c6bd" stroke="none" />
      <path d="M7 0v48M18 0v48M30 0v48M41 0v48" stroke="#8b8880" stroke-width="2" />
      <path d="M5 50c0-17 38-17 38 0z" fill="#f4f1ea" />
      <path d="M12 41.5h24M8 46h32" stroke="#2b3a55" stroke-width="2.2" />
      <path d="M13 18v12c0 12 22 12 22 0V18z" fill="#dfb68c" />
      <path d="M13.6 29c6 1 15 1 20.8 0 1 12.5-21.8 12.5-20.8 0z" fill="#b3a89b" stroke="none" />
      <path d="M16.5 23.5h5.5m4-1.5 5.5-1M32 25l-2 4" />
      <path d="M20 25h.1m7.9-.5h.1" stroke-width="2.2" />
      <path d="M19 32.5q6 1.5 10.5-1.5-1 5-10.5 1.5z" fill="#fffaf0" />
      <path d="M26.3 33h.1" stroke="#e9b23f" stroke-width="2.2" />
      <path d="M11 18C7 8 22 5 31 8c8 2 8 7 6 10zm2 0c6 3 20 3 26 0" fill="#55575e" />
    </>
  );
}

const FACES: Record<Npc, ComponentType> = {
  sheriff: Sheriff,
  mechanic: Mechanic,
  barman: Barman,
  abbot: Abbot,
  elder: Elder,
};

export function NpcFace({ npc }: { npc: Npc }) {
  const Face = FACES[npc];
  return (
    <svg class="avatar" viewBox="0 0 48 48" aria-hidden="true">
      <g stroke={INK} stroke-width="1.2" stroke-linejoin="round" stroke-linecap="round">
        <Face />
      </g>
    </svg>
  );
}
