import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ARROWS, useKeys } from "../../../lib/keys";
import { oneOf, saved } from "../../../lib/saved";
import { useStore } from "../../../lib/store";
import { Icon } from "../../../ui/Icon";
import { prefersStillness } from "../../../ui/motion";
import { GROUNDS, paint } from "../art/grounds";
import type { Cell, View } from "../types";
import { boufbowlWords } from "../words";
import { Ground } from "./Ground";
import { area, COLUMN, centre, isScrum, type Point, ROW, sameCell, shifted, turned } from "./hexes";
import { Label } from "./marks";
import "./pitch.css";

/** What can be done on the pitch. */
export interface Touch {
  /** The cell that a tap means, when it may have missed by up to `slack`. */
  snap(point: Point, slack: number): Cell;
  choose(cell: Cell): void;
  /** What choosing it would do: in a word on the pitch, and in full for a screen reader. */
  describe(cell: Cell): { label: string; spoken: string };
  /** The cells of all that a tap may be aimed at. */
  pieces: Cell[];
  /** Where the keyboard's cursor starts. */
  home: Cell;
}

interface Props {
  view: View;
  /** The way that the near side attacks, at the moment shown. */
  attacks: number;
  /** What stays in sight while zoomed in. */
  follow: Point;
  /** It moves at each frame, so the window must not glide after it. */
  running?: boolean;
  touch?: Touch;
  /** Hears any tap or Enter while there is no `touch`. */
  dismiss?(): void;
  tools?: ComponentChildren;
  banner?: ComponentChildren;
  children: ComponentChildren;
}

const zoom = saved("boufbowl.zoom", oneOf(["whole", "close", "unchosen"], "unchosen"));
const CLOSE = 1.8;
/** Below this scale, the whole pitch is too small to play on, and it starts zoomed in. */
const TINY = 0.62;
const FINGER_PX = 14;
const PIECE = 11;
/** The scale at which a finger can tell the players of a scrum apart. */
const LOUPE = 2.2;
const ARROW_USERS = ".bb-pane, .bb-booth, .bb-forecast, .masthead";

function useSize() {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Point>([0, 0]);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, size] as const;
}

/** A coach always attacks upwards, or to the right. A spectator sees the teams change ends. */
export function Pitch(props: Props) {
  const { view, attacks, follow, running, touch, dismiss } = props;
  const t = boufbowlWords().pitch;
  const [box, [boxWidth, boxHeight]] = useSize();
  const pane = useRef<HTMLDivElement>(null);
  const world = useRef<SVGGElement>(null);
  const chosen = useStore(zoom);
  const [cursor, setCursor] = useState<{ cell: Cell; byKeys: boolean } | null>(null);

  /** A tap in a scrum magnifies it for the next tap, and its point stays under the finger. */
  const [loupe, setLoupe] = useState<{ point: Point; finger: Point } | null>(null);
  const byFinger = useRef(false);

  const upright =
    boxHeight > boxWidth || matchMedia("(orientation: portrait) and (max-width: 599px)").matches;
  const angle = (view.seat !== null && attacks < 0 ? 180 : 0) - (upright ? 90 : 0);
  const [length, breadth] = [
    (view.half_length + 1.1) * 2 * COLUMN,
    (view.half_width + 1.3) * 2 * ROW,
  ];
  const [width, height] = upright ? [breadth, length] : [length, breadth];
  const fit = Math.min(boxWidth / width, boxHeight / height) || 1;
  const close = chosen === "unchosen" ? fit < TINY : chosen === "close";
  const scale = loupe ? LOUPE : close ? fit * CLOSE : fit;
  const followed = touch && cursor?.byKeys ? centre(cursor.cell) : follow;
  const [x, y] = turned(loupe?.point ?? followed, angle);
  const [left, top] = loupe?.finger ?? [boxWidth / 2, boxHeight / 2];
  const isZoomed = close || loupe !== null;

  const placedFor = useRef(0);
  useLayoutEffect(() => {
    const glides = placedFor.current === scale && !running && !prefersStillness();
    placedFor.current = scale;
    if (!isZoomed) return;
    pane.current?.scrollTo({
      left: (x + width / 2) * scale - left,
      top: (y + height / 2) * scale - top,
      behavior: glides ? "smooth" : "instant",
    });
  }, [x, y, scale]);
  useLayoutEffect(() => {
    setCursor(null);
    setLoupe(null);
  }, [touch?.home.join()]);

  function pointUnder({ clientX, clientY }: MouseEvent): Point {
    const at = new DOMPoint(clientX, clientY).matrixTransform(
      world.current?.getScreenCTM()?.inverse(),
    );
    return [at.x, at.y];
  }
  const slack = Math.max(PIECE, FINGER_PX / scale);
  const cellUnder = (event: MouseEvent) => touch?.snap(pointUnder(event), slack);

  function onClick(event: MouseEvent) {
    const [point, cell] = [pointUnder(event), cellUnder(event)];
    setCursor(null);
    if (byFinger.current && slack > PIECE && isScrum(point, slack, touch?.pieces ?? [])) {
      const { x = 0, y = 0 } = pane.current?.getBoundingClientRect() ?? {};
      return setLoupe({ point, finger: [event.clientX - x, event.clientY - y] });
    }
    setLoupe(null);
    if (cell) touch?.choose(cell);
    else dismiss?.();
  }

  function onPointerMove(event: PointerEvent) {
    const cell = event.pointerType === "mouse" && cellUnder(event);
    if (cell && !sameCell(cell, cursor?.cell ?? null)) setCursor({ cell, byKeys: false });
  }

  function onKeyDown(event: KeyboardEvent) {
    const way = ARROWS[event.key];
    if (!(way || event.key === "Enter" || event.key === " ") || !(touch || dismiss)) return;
    event.preventDefault();
    if (!touch) return dismiss?.();
    const cell = cursor?.cell ?? touch.home;
    if (way) setCursor({ cell: shifted(cell, turned(way, -angle), view), byKeys: true });
    else touch.choose(cell);
  }

  // The arrows work from anywhere that has no use of its own for them, as the other keys do.
  useKeys((key, event) => {
    const isTaken = (event.target as Element).closest(ARROW_USERS);
    if (!touch || !ARROWS[key] || isTaken) return;
    pane.current?.focus({ preventScroll: true });
    onKeyDown(event);
  });

  const pointed = cursor && touch?.describe(cursor.cell);
  const style = {
    background: paint(GROUNDS[view.stadium].verge),
    "--unturn": `${-angle}deg`,
    "--pixel": `${1 / scale}px`,
  };
  return (
    <div ref={box} class="bb-pitch" data-small={scale < 1.3 || undefined} style={style}>
      <div
        ref={pane}
        class="bb-pane"
        role="application"
        aria-label={touch ? t.keys : t.name}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move a cursor over it
        tabIndex={0}
        onClick={onClick}
        onKeyDown={onKeyDown}
        onPointerDown={({ pointerType }) => {
          byFinger.current = pointerType === "touch";
        }}
        onPointerMove={onPointerMove}
        onPointerLeave={() => setCursor(null)}
      >
        <svg
          viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
          style={{
            width: `${Math.floor(width * scale)}px`,
            height: `${Math.floor(height * scale)}px`,
          }}
          aria-hidden="true"
        >
          <g ref={world} class="bb-world" transform={`rotate(${angle})`}>
            <Ground stadium={view.stadium} bounds={view} attacks={attacks} />
            {props.children}
            {cursor && pointed && (
              <>
                <path class="bb-cursor" d={area([cursor.cell])} />
                <Label point={centre(cursor.cell)} text={pointed.label} above={1.8} />
              </>
            )}
          </g>
        </svg>
      </div>
      {props.banner}
      <div class="bb-tools">
        {props.tools}
        <button
          type="button"
          class="tool"
          aria-label={t.zoom}
          title={t.zoom}
          aria-pressed={isZoomed}
          onClick={() => (loupe ? setLoupe(null) : zoom.set(close ? "whole" : "close"))}
        >
          <Icon name={isZoomed ? "zoomOut" : "zoomIn"} />
        </button>
      </div>
      <p class="unseen" role="status">
        {cursor?.byKeys && pointed?.spoken}
      </p>
    </div>
  );
}
