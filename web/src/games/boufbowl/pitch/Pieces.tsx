import { classes } from "../../../lib/classes";
import { EmblemShapes } from "../art/Emblem";
import type { Player } from "../types";
import { centre, gap, type Point, ROW } from "./hexes";
import { At } from "./marks";

/** A player as he is drawn at one moment. */
export interface Figure {
  player: Player;
  point: Point;
  /** His shield and temporary HP together. */
  guard?: number;
}

export const standing = (players: Player[]): Figure[] =>
  players.flatMap((player) => (player.cell ? [{ player, point: centre(player.cell) }] : []));

export const conditionOf = ({ hp, down, stun }: Player) =>
  hp === 0 ? "out" : down ? "down" : stun > 0 ? "stunned" : null;

/** A piece's width. It is wider than a cell, and shrinks beside another. */
const SPAN = 22;

const BADGES = {
  out: "M-2.2-2.2l4.4 4.4m0-4.4-4.4 4.4",
  down: "M0-3v5.5m-2.5-2.3L0 2.7 2.5.2",
  stunned: "M0 0a1 1 0 1 1-1 1.2A2 2 0 0 1 0-2a3 3 0 0 1 3 2",
};

/** The near side is round and blue, and the far side square and red. */
export function Body({ player, side, guard }: { player: Player; side: number; guard?: number }) {
  const condition = conditionOf(player);
  const health = player.hp / player.max_hp;
  const corner = side ? 3 : 11;
  return (
    <g class={classes(`bb-body bb-side-${side}`, condition && `bb-${condition}`)}>
      {Boolean(guard) && <circle class="bb-guard" r="14" />}
      <g class="bb-trunk">
        <rect class="bb-shirt" x="-11" y="-11" width="22" height="22" rx={corner} />
        <rect fill="#fff3d6" x="-7.8" y="-7.8" width="15.6" height="15.6" rx={corner - 2} />
        <g transform="translate(-7.2 -7.2) scale(.45)">
          <EmblemShapes of={player.class_name} />
        </g>
      </g>
      {health < 1 && (
        <>
          <path d="M-8 11.5H8" stroke="#1c140f" stroke-width="4.2" stroke-linecap="round" />
          <path
            d={`M-8.5 11.5h${17 * health}`}
            stroke={health > 0.35 ? "#8fe070" : "#ff8a66"}
            stroke-width="2.4"
          />
        </>
      )}
      {condition && (
        <g transform="translate(-9 -9)" stroke="#1c140f" stroke-linecap="round">
          <circle r="5" fill="#ffd84d" />
          <path d={BADGES[condition]} fill="none" stroke-width="1.4" />
        </g>
      )}
    </g>
  );
}

interface Props {
  figures: Figure[];
  /** The team that is drawn as the near side. */
  near: number;
  selected?: number;
  carrier?: number | null;
}

export function Pieces({ figures, near, selected, carrier }: Props) {
  const layer = ({ player }: Figure) =>
    player.id === selected ? 3 : player.id === carrier ? 2 : conditionOf(player) ? 0 : 1;
  const roomOf = (figure: Figure) =>
    Math.min(...figures.map((other) => (other === figure ? 99 : gap(other.point, figure.point))));
  const sorted = figures
    .toSorted((a, b) => layer(a) - layer(b))
    .map((figure) => ({ ...figure, room: roomOf(figure) }));
  // In a scrum the names would cover the players.
  const named = sorted.filter(({ room }) => room > 1.5 * ROW);
  return (
    <g>
      {sorted.map(({ player, point, guard, room }) => (
        <At key={player.id} point={point}>
          <g
            class="bb-piece"
            data-player={player.id}
            style={{ "--room": (room / SPAN).toFixed(2) }}
          >
            {player.id === selected && <circle class="bb-halo" r="14" />}
            <Body player={player} side={Number(player.team !== near)} guard={guard} />
          </g>
        </At>
      ))}
      {named.map(({ player, point }) => (
        <At key={`name ${player.id}`} point={point}>
          <text class="bb-name" y="12" dy="1em">
            {player.name}
          </text>
        </At>
      ))}
    </g>
  );
}

export function BallShape() {
  return (
    <g stroke="#1c140f" stroke-linecap="round" transform="rotate(-35)">
      <path
        d="M-8 0Q0-10 8 0 0 10-8 0z"
        fill="#ffd23f"
        stroke-width="1.3"
        stroke-linejoin="round"
      />
      <path d="M-3.5 0h7M-2-1.5v3M0-1.5v3M2-1.5v3" stroke-width="0.8" />
    </g>
  );
}

/** `lift` runs from 0 on the ground to 1 at the top of a pass. */
export function Ball({
  point,
  carried,
  lift = 0,
}: {
  point: Point;
  carried: boolean;
  lift?: number;
}) {
  return (
    <At point={point}>
      <g class="bb-ball">
        {!carried && <circle r={lift ? 4 : 9.5} fill={lift ? "#0005" : "#fff8"} />}
        <g
          transform={
            carried
              ? "translate(7 -7) scale(.85)"
              : `translate(0 ${-16 * lift}) scale(${1 + lift / 2})`
          }
        >
          <BallShape />
        </g>
      </g>
    </At>
  );
}
