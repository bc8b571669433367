import { shoutText } from "./words";

const FACES: Record<string, { skin: string; lines: string; mouth?: string }> = {
  laugh: {
    skin: "#f7cf5a",
    lines: "M6.5 10q2-3 4 0m3 0q2-3 4 0",
    mouth: "M7 13h10c0 7-10 7-10 0z",
  },
  wow: {
    skin: "#f7cf5a",
    lines: "M8.5 9v1.5m7-1.5v1.5M7 6l2.5-.7M17 6l-2.5-.7",
    mouth: "M12 13c3.5 0 3.5 6 0 6s-3.5-6 0-6z",
  },
  sad: { skin: "#a9c8ee", lines: "M8.5 11v1m7-1v1M6.5 9l3-1.5m8 1.5-3-1.5M8.5 17.5q3.5-3.5 7 0" },
  angry: { skin: "#f08a6c", lines: "M8.5 11v1m7-1v1M6.5 7.5l4 2m7-2-4 2M8.5 17q3.5-2 7 0" },
};

/** A shout's words, or a reaction's face. */
export function Shout({ name }: { name: string }) {
  const face = FACES[name];
  if (!face) return <>{shoutText(name)}</>;
  return (
    <svg class="reaction" viewBox="0 0 24 24" role="img" aria-label={shoutText(name)}>
      <circle cx="12" cy="12" r="11" fill={face.skin} />
      <path d={face.lines} fill="none" />
      {face.mouth && <path d={face.mouth} fill="#8f2218" />}
    </svg>
  );
}
