const FOG = "#39405c";
/** A letter to a cell: a nation's land, open land (.), or fog (?). */
const ROWS = ["??.cc.???", "?.ccc..k?", "??.c..kk?", "?v..?..k?", "?vv.?.s??", "?v..?ss.?"];
const FILLS: Record<string, string> = {
  c: "#d9694f",
  k: "#6fa3dc",
  s: "#b08ad0",
  v: "#7dba6c",
  ".": "#e9d9ac",
};
const BANNERS = [
  { x: 140, y: 51, fill: "#b93225" },
  { x: 280, y: 85, fill: "#1f62d4" },
  { x: 60, y: 153, fill: "#1e6a3c" },
  { x: 220, y: 187, fill: "#6b3f96" },
];

export function Poster({ class: className }: { class?: string }) {
  return (
    <svg class={className} viewBox="0 0 320 200" aria-hidden="true">
      <rect width="320" height="200" rx="12" fill={FOG} />
      <g stroke="#262b47" stroke-width="2" stroke-linejoin="round">
        {ROWS.flatMap((row, y) =>
          [...row].map((cell, x) => (
            <path
              key={`${x} ${y}`}
              d={`M${x * 40 - (y % 2) * 20} ${y * 34 - 6}l20 12v22l-20 12-20-12v-22z`}
              fill={FILLS[cell] ?? FOG}
            />
          )),
        )}
      </g>
      <g stroke="#33231a" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
        <path
          d="M148 58l24 22m-10-1 10 1-2-10M264 85h-46m8-7-8 7 8 7"
          fill="none"
          stroke-width="3"
        />
        <path d="m200 76 7 15h-14z" fill="#f0bd4c" />
        {BANNERS.map(({ x, y, fill }) => (
          <path key={fill} d={`M${x - 4} ${y + 6}v-30h22l-6 8 6 8h-22`} fill={fill} />
        ))}
      </g>
    </svg>
  );
}
