import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ARROWS } from "../../../lib/keys";
import { Dialog } from "../../../ui/Dialog";
import { Icon, type IconName } from "../../../ui/Icon";
import type { Resources, Territory } from "../types";
import { etherlordsWords } from "../words";
import { HEX } from "./art";
import { Atlas, type Land, type Scenery } from "./atlas";
import {
  type Camera,
  carried,
  clamped,
  detailAt,
  drawnBox,
  framing,
  numbered,
  pointAt,
  showing,
} from "./camera";
import { useChanges } from "./changes";
import {
  ACROSS,
  boxAround,
  type Cell,
  cellAt,
  cellsIn,
  centre,
  DOWN,
  gathered,
  middleOf,
  nearest,
  type Point,
  type Size,
  stepped,
} from "./hexes";
import { Legend } from "./Legend";
import { Scene } from "./Scene";
import { TerritoryCard } from "./TerritoryCard";
import { useGestures } from "./useGestures";
import "./map.css";

interface Props extends Land, Scenery {
  /** The territories that it opens on, gathered round the first. Without any, the whole map. */
  frame?: number[];
  /** A territory to bring into sight with its neighbours, whenever this is a new object. */
  follow?: { territory: number };
  /** What a unit of each resource scores, to tell a territory's worth. */
  points?: Resources;
  /** True if the tap has done something. If not, the territory's details open. */
  onTap?(territory: Territory): boolean;
  /** Buttons for a territory's details. */
  actions?(territory: Territory): ComponentChildren;
}

/** A cell's neighbours, whole. */
const AROUND = 1.6 * ACROSS;
const TOOLS_PX = 48;
const ZOOM_KEYS: Record<string, number> = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };

/** A map that pans, zooms and wraps round. It is `--el-map-height` high, 24rem unless set. */
export function HexMap(props: Props) {
  const { width, height, territories, frame = [], follow, pieces, arrows, marks, chosen } = props;
  const t = etherlordsWords().map;
  const atlas = useMemo(() => new Atlas(props), [width, height, territories]);
  const changes = useChanges(atlas, pieces);
  const element = useRef<HTMLDivElement>(null);
  const pane = usePane(element);
  const hint = useId();
  const [moved, setCamera] = useState<Camera>();
  const [cursor, setCursor] = useState<Cell>();
  const [isTold, setTold] = useState(false);
  const [hasLegend, setLegend] = useState(false);

  function framed(): Camera {
    const cells = frame.flatMap((number) => atlas.numbered(number) ?? []);
    if (cells.length > 0)
      return framing(boxAround(gathered(cells, atlas), 70), pane, atlas, {
        legible: true,
      });
    const whole = { left: 0, top: 0, width: width * ACROSS, height: height * DOWN };
    const homes = gathered(
      territories.filter(({ home }) => home),
      atlas,
    );
    return { ...framing(whole, pane, atlas), at: middleOf(boxAround(homes, 0)) };
  }
  const opening = useMemo(framed, [width, height, pane.width > 0]);
  const camera = moved ?? opening;
  const move = (change: (camera: Camera) => Camera) => setCamera((last) => change(last ?? opening));
  const carry = (from: Point, to: Point, growth: number) =>
    move((last) => carried(last, from, to, clamped(last.zoom * growth, pane, atlas)));
  const zoom = (growth: number) => carry([0, 0], [0, 0], growth);

  const clear = { ...pane, width: pane.width - 2 * TOOLS_PX };
  const quarry = follow && atlas.numbered(follow.territory);
  const followed = (last: Camera) =>
    quarry ? showing(last, centre(nearest(quarry, last.at, atlas)), AROUND, clear) : last;

  useLayoutEffect(() => setCamera(undefined), [width, height]);
  useLayoutEffect(() => {
    setTold(false);
    if (!quarry || !pane.width) return;
    move((last) => followed(numbered(last)));
    setCursor(nearest(quarry, camera.at, atlas));
  }, [follow, pane.width > 0]);

  function tap(cell: Cell) {
    const territory = atlas.at(cell);
    setCursor(cell);
    setTold(Boolean(territory && !props.onTap?.(territory)));
  }
  const gestures = useGestures({ carry, tap: (offset) => tap(cellAt(pointAt(camera, offset))) });

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, growth] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    const here = cursor ?? cellAt(camera.at);
    if (arrow) {
      const next = stepped(here, arrow);
      setCursor(next);
      setTold(true);
      move((last) => showing(last, centre(next), AROUND, pane));
    } else if (growth) zoom(growth);
    else if (event.key === "Enter" || event.key === " ") tap(here);
    else if (event.key === "Escape") setTold(false);
    else return;
    event.preventDefault();
  }

  const box = drawnBox(camera, pane);
  const viewBox = `${box.left} ${box.top} ${box.width} ${box.height}`;
  const detail = detailAt(camera.zoom);
  const cells = useMemo(() => cellsIn(box), [viewBox]);
  const scene = useMemo(
    () => <Scene {...{ atlas, cells, detail, pieces, arrows, marks, chosen, changes }} />,
    [atlas, cells, detail, pieces, arrows, marks, chosen, changes],
  );
  const shift = [
    Math.round(pane.width / 2 + (box.left - camera.at[0]) * camera.zoom),
    Math.round(pane.height / 2 + (box.top - camera.at[1]) * camera.zoom),
  ];
  const tool = (icon: IconName, label: string, act: () => void) => (
    <button type="button" class="tool" aria-label={label} title={label} onClick={act}>
      <Icon name={icon} />
    </button>
  );
  const told = isTold && cursor && atlas.at(cursor);
  const close = () => setTold(false);

  return (
    <div class="el-map" data-detail={detail}>
      <div
        ref={element}
        class="el-pane"
        role="application"
        aria-label={t.name}
        aria-describedby={hint}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys walk over it
        tabIndex={0}
        onKeyDown={onKeyDown}
        {...gestures}
      >
        {pane.width > 0 && (
          <svg
            viewBox={viewBox}
            width={box.width * camera.zoom}
            height={box.height * camera.zoom}
            style={{ transform: `translate(${shift[0]}px, ${shift[1]}px)` }}
            aria-hidden="true"
          >
            {scene}
            {cursor && isTold && (
              <path class="el-cursor" d={`M${centre(cursor).join(" ")}${HEX}`} />
            )}
          </svg>
        )}
      </div>
      <p id={hint} hidden>
        {t.keys}
      </p>
      <div class="el-tools">
        {tool("plus", t.zoomIn, () => zoom(1.4))}
        {tool("minus", t.zoomOut, () => zoom(1 / 1.4))}
        {tool("target", t.frame, () => setCamera(followed(framed())))}
        {tool("help", t.legend, () => setLegend(true))}
      </div>
      <div class="el-told" role="status">
        {told && (
          <TerritoryCard territory={told} pieces={pieces} points={props.points} close={close}>
            {props.actions?.(told)}
          </TerritoryCard>
        )}
        {isTold && !told && <p class="el-card soft">{t.sights.unknown}</p>}
      </div>
      {hasLegend && (
        <Dialog title={t.legend} close={() => setLegend(false)}>
          <Legend />
        </Dialog>
      )}
    </div>
  );
}

/** Its last size on screen: a hidden map keeps its place. */
function usePane(element: { current: HTMLElement | null }): Size {
  const [pane, setPane] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width && height) setPane({ width, height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return pane;
}
