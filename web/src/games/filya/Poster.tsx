import { Jack, King, Mamka } from "./cards/Courts";
import { Pip } from "./cards/Pip";

/** Filya's picture on the front page. It needs none of the game's words or logic. */
export function Poster({ class: className }: { class: string }) {
  const cards = [
    { tilt: -22, suit: "S", figure: <Jack suit="S" /> },
    { tilt: 22, suit: "H", figure: <King suit="H" /> },
    { tilt: 0, suit: "C", figure: <Mamka /> },
  ] as const;
  return (
    <svg class={className} viewBox="0 0 320 210" aria-hidden="true">
      <rect width="320" height="210" fill="#1d5a43" />
      <rect
        x="8"
        y="8"
        width="304"
        height="194"
        rx="7"
        fill="none"
        stroke="#f0bd4c"
        stroke-dasharray="5 5"
        opacity=".6"
      />
      <g
        style={{ color: "#bf2a1e" }}
        stroke="#33231a"
        stroke-width="1.2"
        stroke-linecap="round"
        stroke-linejoin="round"
      >
        {cards.map(({ tilt, suit, figure }) => (
          <g key={suit} transform={`rotate(${tilt} 160 320) translate(160 86)`}>
            <rect
              x="-50"
              y="-60"
              width="100"
              height="148"
              rx="8"
              fill={tilt ? "#fffcf4" : "#fff1c4"}
            />
            <Pip
              suit={suit}
              x={tilt > 0 ? 36 : -36}
              y={-45}
              size={17}
              fill={suit === "H" ? "#bf2a1e" : "#221a17"}
            />
            {figure}
          </g>
        ))}
      </g>
    </svg>
  );
}
