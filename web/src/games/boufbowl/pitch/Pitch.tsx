import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ARROWS } from "../../../lib/keys";
import { oneOf, saved } from "../../../lib/saved";
import { useStore } from "../../../lib/store";
import { Icon } from "../../../ui/Icon";
import { prefersStillness } from "../../../ui/motion";
import { GROUNDS, paint } from "../art/grounds";
import type { Cell, View } from "../types";
import { boufbowlWords } from "../words";
import { Ground } from "./Ground";
import { area, COLUMN, centre, type Point, ROW, sameCell, shifted, turned } from "./hexes";
import { Label } from "./marks";
import "./pitch.css";

/** What can be done on the pitch. */
export interface Touch {
  /** The cell that a tap means, when it may have missed by up to `slack`. */
  snap(point: Point, slack: number): Cell;
  choose(cell: Cell): void;
  /** What choosing it would do: in a word on the pitch, and in full for a screen reader. */
  describe(cell: Cell): { label: string; spoken: string };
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

/** The film and the present each draw their own pitch, and the focus passes from one to the other. */
let hadFocus = false;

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
  const scale = close ? fit * CLOSE : fit;
  const [x, y] = turned(touch && cursor?.byKeys ? centre(cursor.cell) : follow, angle);

  const placedFor = useRef(0);
  useLayoutEffect(() => {
    const glides = placedFor.current === scale && !running && !prefersStillness();
    placedFor.current = scale;
    if (!close) return;
    pane.current?.scrollTo({
      left: (x + width / 2) * scale - boxWidth / 2,
      top: (y + height / 2) * scale - boxHeight / 2,
      behavior: glides ? "smooth" : "instant",
    });
  }, [x, y, scale]);
  useLayoutEffect(() => setCursor(null), [touch?.home.join()]);

  useLayoutEffect(() => {
    const element = pane.current;
    if (hadFocus) element?.focus({ preventScroll: true });
    return () => {
      hadFocus = document.activeElement === element;
    };
  }, []);

  function cellUnder({ clientX, clientY }: MouseEvent): Cell | undefined {
    const at = new DOMPoint(clientX, clientY).matrixTransform(
      world.current?.getScreenCTM()?.inverse(),
    );
    return touch?.snap([at.x, at.y], Math.max(PIECE, FINGER_PX / scale));
  }

  function onClick(event: MouseEvent) {
    const cell = cellUnder(event);
    setCursor(null);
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
          aria-pressed={close}
          onClick={() => zoom.set(close ? "whole" : "close")}
        >
          <Icon name={close ? "zoomOut" : "zoomIn"} />
        </button>
      </div>
      <p class="unseen" role="status">
        {cursor?.byKeys && pointed?.spoken}
      </p>
    </div>
  );
}
