import type { StadiumName } from "../types";
import { GROUNDS, paint } from "./grounds";
import "./art.css";

/** A postcard of a stadium, as wide as its box. */
export function StadiumArt({ of }: { of: StadiumName }) {
  const { sky, far, skyline, verge, turf, motif, accent } = GROUNDS[of];
  return (
    <svg class="bb-postcard" viewBox="0 0 160 90" aria-hidden="true">
      <path d="M0 0h160v50H0z" style={{ fill: paint(sky) }} />
      <path d={skyline} style={{ fill: paint(far) }} />
      <path d="M0 49h160v41H0z" style={{ fill: paint(verge) }} />
      <g stroke="#fffdf5" stroke-width="1.2" fill="none">
        <path d="M32 54h96l26 32H6z" style={{ fill: paint(turf) }} />
        <path d="M80 54v32M41 54 21 86m98-32 20 32" />
        <ellipse cx="80" cy="69" rx="15" ry="7" />
      </g>
      {[12, 148].map((x) => (
        <path key={x} d={motif} fill={accent} transform={`translate(${x} 60) scale(.7)`} />
      ))}
    </svg>
  );
}
