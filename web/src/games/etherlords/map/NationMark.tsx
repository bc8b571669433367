import { nationOf } from "../names";
import type { HeroName, Nation } from "../types";
import { etherlordsWords } from "../words";
import { SHAPES } from "./art";
import "./scene.css";
import "./map.css";

/** A nation's shape in its colour, to stand beside its name or a hero's. */
export function NationMark({ nation }: { nation: Nation }) {
  return (
    <svg class={`el-mark el-${nation}`} viewBox="-24 -24 48 48" aria-hidden="true">
      <path d={SHAPES[nation]} />
    </svg>
  );
}

export function NationName({ nation }: { nation: Nation }) {
  return (
    <span class="el-named">
      <NationMark nation={nation} />
      {etherlordsWords().nations[nation]}
    </span>
  );
}

export function HeroTag({ hero }: { hero: HeroName }) {
  return (
    <span class="el-named">
      <NationMark nation={nationOf(hero)} />
      {hero}
    </span>
  );
}
