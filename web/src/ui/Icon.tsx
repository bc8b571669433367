const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  bell: "M4 17c2-2 2-4 2-7a6 6 0 0 1 12 0c0 3 0 5 2 7zm6 3.5h4",
  heart: "M12 20C3 14 2 8 6 5.5 8.5 4 11 5.5 12 8c1-2.5 3.5-4 6-2.5C22 8 21 14 12 20z",
  sound: "M4 9v6h4l5 4V5L8 9zm12.5 0a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zm13 .5 5 5m0-5-5 5",
  link: "m10 14 4-4m-6 1-2.5 2.5a3.5 3.5 0 0 0 5 5L13 16m-2-8 2.5-2.5a3.5 3.5 0 0 1 5 5L16 13",
  more: "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  check: "m5 13 4 4L19 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14m8-14v14",
  next: "m9 5 7 7-7 7",
  previous: "m15 5-7 7 7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  star: "m12 3 2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17l-5.6 3.2 1.2-6.3L3 9.6l6.3-.8z",
  horn: "M3 17c10 0 15-4 16-14 5 10 0 19-13 19zm5-.5 2.5 5M13 14l4 4",
  close: "m6 6 12 12M18 6 6 18",
  town: "M3 20V11l6-5 6 5v9zm12-7 3-2 3 2v7h-6M7.5 20v-5h3v5",
  send: "m4 12 16-8-6 16-3-6zm7 2 9-10",
  lock: "M6 11h12v9H6zm2 0V8a4 4 0 0 1 8 0v3",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  again: "M4 4v5h5M4.5 9a8 8 0 1 1-.2 5",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  zoomIn: "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0m12 5 6 6M7 10h6m-3-3v6",
  zoomOut: "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0m12 5 6 6M7 10h6",
  target: "M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0m6-10v6m0 8v6M2 12h6m8 0h6",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3m0 4v.1",
  map: "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14",
  letter: "M3 6h18v13H3zm0 1 9 7 9-7",
  chart: "M4 4v16h16M8 15l4-5 3 2 5-6",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  crown: "M5 19 3 7l5 4 4-7 4 7 5-4-2 12z",
  triple: "M6 5v14m6-14v14m6-14v14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
