import { NATIONS } from "../names";
import { BRICK, CLOUD, HATCHING, HEX, QUERY, TERRAINS, terrainOf } from "./art";
import type { Atlas } from "./atlas";
import { type Cell, CORNERS, centre, indexOf, type Point, STEPS } from "./hexes";

/** From afar only colours show; then numbers and pieces; from near, everything. */
export type Detail = "specks" | "far" | "middle" | "near";

const LAYERS = [
  "el-fog",
  "el-cloud",
  "el-heard",
  "el-query",
  ...Object.keys(TERRAINS).flatMap((name) => [`el-soil el-${name}`, `el-growth el-${name}`]),
  ...NATIONS.map((nation) => `el-realm el-${nation}`),
  "el-veil",
  "el-hatching",
  ...NATIONS.map((nation) => `el-border el-${nation}`),
];

/** A realm's border runs a little inside it, so that two realms that touch each show their own. */
const SIDES = CORNERS.map(([x, y], side) => {
  const [toX, toY] = CORNERS[(side + 1) % 6] as Point;
  const inset = (length: number) => (length * 0.95).toFixed(1);
  return `m${inset(x)} ${inset(y)}l${inset(toX - x)} ${inset(toY - y)}`;
});

interface Props {
  atlas: Atlas;
  cells: Cell[];
  detail: Detail;
}

/** The land and the fog, as one path for each kind of paint however many cells there are. */
export function Ground({ atlas, cells, detail }: Props) {
  const paths: Record<string, string> = {};
  const outline = detail === "specks" ? BRICK : HEX;
  const isClose = detail === "near" || detail === "middle";
  for (const cell of cells) {
    const start = `M${centre(cell).join(" ")}`;
    const paint = (layer: string, path: string) => {
      paths[layer] = (paths[layer] ?? "") + start + path;
    };
    const territory = atlas.at(cell);
    if (!territory) {
      if (!isClose) continue;
      paint("el-fog", HEX);
      if (indexOf(cell, atlas) ** 2 % 11 === 4) paint("el-cloud", CLOUD);
      continue;
    }
    const { sight, owner } = territory;
    if (sight === "heard") {
      paint("el-heard", outline);
      if (isClose && !territory.home) paint("el-query", QUERY);
      continue;
    }
    const terrain = terrainOf(territory);
    paint(`el-soil el-${terrain}`, outline);
    if (isClose && !territory.home) paint(`el-growth el-${terrain}`, TERRAINS[terrain]);
    if (sight === "before") paint("el-veil", outline);
    if (sight === "before" && isClose) paint("el-hatching", HATCHING);
    if (!owner) continue;
    paint(`el-realm el-${owner}`, outline);
    for (const [side, [right, down]] of STEPS.entries())
      if (atlas.at({ x: cell.x + right, y: cell.y + down })?.owner !== owner)
        paint(`el-border el-${owner}`, SIDES[side] ?? "");
  }
  return (
    <g>
      {LAYERS.map((layer) => paths[layer] && <path key={layer} class={layer} d={paths[layer]} />)}
    </g>
  );
}
