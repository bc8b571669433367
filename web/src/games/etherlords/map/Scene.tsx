import { useMemo } from "preact/hooks";
import { classes } from "../../../lib/classes";
import { amounts, nationOf, place } from "../names";
import type { HeroName, Territory } from "../types";
import { CASTLE, HEX, HOURGLASS, INNER_HEX, NATIVE, SHAPES, SWORDS } from "./art";
import type { Arrow, Atlas, Mark, Piece, Scenery } from "./atlas";
import type { Changes } from "./changes";
import { type Detail, Ground } from "./Ground";
import { type Cell, centre, nearest, type Point } from "./hexes";
import "./scene.css";

interface Props extends Scenery {
  atlas: Atlas;
  cells: Cell[];
  detail: Detail;
  changes?: Changes;
}

const at = ([x, y]: Point) => `translate(${x} ${y})`;

/** What these cells hold. The screen, the legend and a saved picture all draw with this. */
export function Scene({
  atlas,
  cells,
  detail,
  pieces = [],
  arrows = [],
  marks = [],
  chosen,
  changes,
}: Props) {
  const isClose = detail === "near" || detail === "middle";
  const { spots, ground, labels } = useMemo(() => {
    const spots = cells.flatMap((cell) => {
      const territory = atlas.at(cell);
      return territory ? [{ territory, point: centre(cell), key: `${cell.x},${cell.y}` }] : [];
    });
    const ground = (
      <>
        <Ground atlas={atlas} cells={cells} detail={detail} />
        {spots
          .filter(
            ({ territory: { home, native, owner } }) => home || (isClose && (native || owner)),
          )
          .map(({ territory, point, key }) => (
            <g key={key} transform={at(point)}>
              <Figures territory={territory} detail={detail} />
            </g>
          ))}
      </>
    );
    const labels = (
      <g>
        {(isClose ? spots : []).map(({ territory, point, key }) => (
          <g key={key} transform={at(point)} data-territory={territory.number}>
            <Labels territory={territory} isNear={detail === "near"} />
          </g>
        ))}
      </g>
    );
    return { spots, ground, labels };
  }, [atlas, cells, detail]);

  const busy = new Set([...pieces, ...marks].map(({ territory }) => territory));
  const lively = spots.filter(({ territory }) => busy.has(territory.number));
  const shafts = new Map<string, { arrow: Arrow; from: Point; to: Point }>();
  for (const arrow of arrows) {
    const [start, end] = [atlas.numbered(arrow.from), atlas.numbered(arrow.to)];
    if (!start || !end || start === end) continue;
    for (const { territory, point } of spots) {
      if (territory !== start && territory !== end) continue;
      const from = centre(nearest(start, point, atlas));
      shafts.set(`${arrow.hero} ${from}`, { arrow, from, to: centre(nearest(end, from, atlas)) });
    }
  }

  function wayBack(hero: HeroName, [x, y]: Point): Point | undefined {
    const origin = atlas.numbered(changes?.came.get(hero) ?? -1);
    const from = origin && centre(nearest(origin, [x, y], atlas));
    return from && [from[0] - x, from[1] - y];
  }

  return (
    <g class={`el-scene el-${detail}`}>
      {ground}
      {changes && (
        <g>
          {spots
            .filter(({ territory }) => changes.taken.has(territory.number))
            .map(({ territory: { owner }, point, key }) => (
              <path key={key} class={`el-taken el-${owner}`} d={`M${point.join(" ")}${HEX}`} />
            ))}
        </g>
      )}
      {lively.map(({ territory, point, key }) => {
        const mark = marks.find((each) => each.territory === territory.number);
        const ring = `M${point.join(" ")}${INNER_HEX}`;
        return (
          mark && (
            <path
              key={key}
              class="el-marking"
              d={ring}
              data-marked={mark.territory}
              data-kind={mark.kind}
            />
          )
        );
      })}
      {[...shafts].map(([key, shaft]) => (
        <Shaft key={key} {...shaft} />
      ))}
      {labels}
      {lively.map(({ territory, point, key }) => (
        <g key={key} class="el-company" transform={at(point)}>
          <Company
            pieces={pieces.filter((piece) => piece.territory === territory.number)}
            aside={Boolean(territory.native)}
            chosen={chosen}
            wayBack={(hero) => wayBack(hero, point)}
            scale={{ near: 1, middle: 1.1, far: 2, specks: 5 }[detail]}
          />
          <Stakes mark={marks.find((mark) => mark.territory === territory.number)} />
        </g>
      ))}
    </g>
  );
}

function Figures({ territory, detail }: { territory: Territory; detail: Detail }) {
  const { owner, home, native } = territory;
  const castle = home && <path class={classes("el-castle", owner && `el-${owner}`)} d={CASTLE} />;
  if (detail === "far" || detail === "specks")
    return <g transform={`scale(${detail === "far" ? 2 : 5})`}>{castle}</g>;
  const isNear = detail === "near";
  return (
    <>
      {castle}
      {owner && (
        <path
          class={`el-banner el-${owner}`}
          d={SHAPES[owner]}
          transform={isNear ? "translate(-35 -21) scale(.36)" : "translate(0 36) scale(.5)"}
        />
      )}
      {Boolean(native) && (
        <g
          class="el-native"
          transform={isNear ? "translate(0 -3) scale(.95)" : "translate(0 5) scale(1.3)"}
        >
          <path d={NATIVE} />
          <text y={9}>{native}</text>
        </g>
      )}
    </>
  );
}

function Labels({ territory, isNear }: { territory: Territory; isNear: boolean }) {
  const { number, sight, primary, secondary, major, turn = 0 } = territory;
  return (
    <>
      <text class={classes("el-number", sight === "heard" && "el-faint")} y={-28}>
        {isNear ? place(number) : number}
      </text>
      {isNear && sight !== "heard" && (
        <text class="el-yield" y={30}>
          {amounts({ primary, secondary })}
          <tspan x={0} y={44}>
            {amounts({ major })}
          </tspan>
        </text>
      )}
      {isNear && sight === "before" && (
        <g transform="translate(-37 -3)">
          <Dated turn={turn} />
        </g>
      )}
    </>
  );
}

function Dated({ turn }: { turn: number }) {
  return (
    <>
      <path class="el-hourglass" d={HOURGLASS} />
      <text class="el-date" y={16}>
        {turn}
      </text>
    </>
  );
}

function Stakes({ mark }: { mark?: Mark }) {
  if (!mark || mark.kind === "move") return null;
  const half = mark.text ? 23 : 11;
  return (
    <g class="el-odds" transform={at([56 - half, 7])} data-odds={mark.territory}>
      <rect x={-half} y={-11} width={2 * half} height={22} rx={11} />
      {mark.text ? (
        <text y={5}>{mark.text.replace(/\s/, "")}</text>
      ) : (
        <path d={SWORDS} transform="scale(.65)" />
      )}
    </g>
  );
}

/** Each of a nation's heroes bends his own way, so that two on one road both show. */
function Shaft({ arrow, from, to }: { arrow: Arrow; from: Point; to: Point }) {
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  const tip = Math.hypot(right, down) - 22;
  const lane = (Number(arrow.hero[2]) - 2.5) * 5;
  const road = `M20 ${lane}Q${tip / 2 + 4} ${lane * 2.4} ${tip - 14} ${lane}`;
  const head = arrow.fights ? "l-22-13l5 13l-5 13zm-20 0l-12-10v20z" : "l-19-11v22z";
  return (
    <g
      class={classes("el-arrow", `el-${nationOf(arrow.hero)}`, arrow.unsent && "el-unsent")}
      transform={`${at(from)} rotate(${(Math.atan2(down, right) * 180) / Math.PI})`}
      data-arrow={`${arrow.hero} ${arrow.to}`}
    >
      <path class="el-casing" d={road} />
      <path class="el-road" d={road} />
      <path class="el-head" d={`M${tip} ${lane}${head}`} />
    </g>
  );
}

interface CompanyProps {
  pieces: Piece[];
  /** A native has the middle. */
  aside: boolean;
  chosen?: HeroName;
  scale: number;
  /** From here to where a hero has just come from. */
  wayBack(hero: HeroName): Point | undefined;
}

function Company({ pieces, aside, chosen, scale, wayBack }: CompanyProps) {
  const count = pieces.length;
  const perRow = count > 4 ? Math.ceil(Math.sqrt(count * 1.5)) : count;
  const size = scale * (aside ? 0.7 : Math.min(1.05, 2.7 / perRow));
  const rows = Math.ceil(count / perRow);
  const tokens = pieces.map((piece, index) => {
    const x = ((index % perRow) - (perRow - 1) / 2) * 34 * size + (aside ? 30 : 0);
    const y = (Math.floor(index / perRow) - (rows - 1) / 2) * 34 * size - (aside ? 16 : 3);
    return {
      piece,
      from: wayBack(piece.hero),
      transform: `${at([x, y])} scale(${size * (piece.hero === chosen && count > 1 ? 1.1 : 1)})`,
    };
  });
  // From the right, so that no token covers its neighbour's level.
  tokens
    .reverse()
    .sort((one, other) => Number(one.piece.hero === chosen) - Number(other.piece.hero === chosen));
  return (
    <>
      {tokens.map(({ piece: { hero, seen, level, weak }, from, transform }) => (
        <g
          key={hero}
          class={from && "el-arrived"}
          style={from && { "--from": `${from[0]}px, ${from[1]}px` }}
        >
          <g
            class={classes("el-token", `el-${nationOf(hero)}`, seen !== undefined && "el-gone")}
            transform={transform}
            data-piece={hero}
          >
            {hero === chosen && <path class="el-halo" d={SHAPES[nationOf(hero)]} />}
            <path d={SHAPES[nationOf(hero)]} />
            <text y={6}>{hero.slice(1)}</text>
            {seen !== undefined && (
              <g transform="translate(25 -6)">
                <Dated turn={seen} />
              </g>
            )}
            {level !== undefined && (level !== 1 || weak) && (
              <g class={classes("el-level", weak && "el-weak")} transform="translate(14 -16)">
                <circle r={9} />
                <text y={5}>{level}</text>
              </g>
            )}
          </g>
        </g>
      ))}
    </>
  );
}
