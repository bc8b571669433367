import { EmblemShapes } from "./art/Emblem";

const TEAMS = [
  { of: "cra", x: 62, y: 132, shirt: "#1f62d4", corner: 26 },
  { of: "sadida", x: 236, y: 62, shirt: "#1f62d4", corner: 26 },
  { of: "iop", x: 184, y: 146, shirt: "#d2401e", corner: 7 },
] as const;

export function Poster({ class: className }: { class?: string }) {
  return (
    <svg class={className} viewBox="0 0 320 200" aria-hidden="true">
      <rect width="320" height="200" rx="12" fill="#5a9c4b" />
      <path d="M40 0h40v200H40zm80 0h40v200h-40zm80 0h40v200h-40z" fill="#fff" opacity="0.08" />
      <g
        fill="none"
        stroke="#fffdf5"
        stroke-width="3"
        stroke-linecap="round"
        stroke-linejoin="round"
      >
        <path d="M12 12h296v176H12zm98 0v176m166-176v176" opacity="0.6" />
        <circle cx="110" cy="100" r="36" opacity="0.6" />
        <path d="M76 102Q120 10 202 48" stroke="#ffd23f" stroke-dasharray="2 9" stroke-width="5" />
        <path d="M268 62h28m-9-8 9 8-9 8M154 143l-54-6m10-7-10 7 8 9" stroke-width="4" />
      </g>
      {TEAMS.map(({ of, x, y, shirt, corner }) => (
        <g key={of} transform={`translate(${x} ${y})`}>
          <rect
            x="-26"
            y="-26"
            width="52"
            height="52"
            rx={corner}
            fill={shirt}
            stroke="#33231a"
            stroke-width="2"
          />
          <rect x="-20" y="-20" width="40" height="40" rx={corner - 4} fill="#fff3d6" />
          <g transform="translate(-16 -16)">
            <EmblemShapes of={of} />
          </g>
        </g>
      ))}
      <g
        stroke="#33231a"
        stroke-width="2"
        stroke-linecap="round"
        transform="translate(140 42) rotate(-20)"
      >
        <path d="M-18 0Q0-22 18 0 0 22-18 0z" fill="#ffd23f" stroke-linejoin="round" />
        <path d="M-8 0H8M-4-3v6M0-3v6M4-3v6" />
      </g>
    </svg>
  );
}
