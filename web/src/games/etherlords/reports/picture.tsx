import { render } from "preact";
import { Atlas, type Piece } from "../map/atlas";
import { boxAround, gathered } from "../map/hexes";
import { SampleCell, samples } from "../map/Legend";
import { Scene } from "../map/Scene";
import sheet from "../map/scene.css?inline";
import type { View } from "../types";
import { etherlordsWords } from "../words";

/** Phones refuse a canvas of more than 4096 × 4096. */
const MAP_AT_MOST = 3400;
const [WIDTH_AT_LEAST, MARGIN, HEAD, KEY_WIDTH, KEY_HEIGHT, FOOT] = [1080, 30, 124, 340, 84, 56];

/** A PNG of what the view knows, each territory once. Orders are secret, and are left out. */
export async function pictureOf(view: View, pieces: Piece[], subtitle: string): Promise<Blob> {
  const atlas = new Atlas({ ...view.settings, territories: view.territories });
  const home = atlas.homeOf(view.nation);
  const cells = gathered(
    [...(home ? [home] : []), ...view.territories.filter((each) => each !== home)],
    atlas,
  );
  const box = boxAround(cells, 90);
  const zoom = Math.min(1.5, MAP_AT_MOST / Math.max(box.width, box.height));
  const width = Math.ceil(Math.max(WIDTH_AT_LEAST, box.width * zoom));
  const columns = Math.floor((width - 2 * MARGIN) / KEY_WIDTH);
  const mapHeight = Math.ceil(box.height * zoom);
  const keys = samples().map((sample, index) => ({
    sample,
    x: MARGIN + 32 + (index % columns) * KEY_WIDTH,
    y: HEAD + mapHeight + 56 + Math.floor(index / columns) * KEY_HEIGHT,
  }));
  const height = (keys.at(-1)?.y ?? 0) + KEY_HEIGHT / 2 + FOOT;

  const holder = document.createElement("div");
  render(
    <svg class="el-picture" width={width} height={height} aria-hidden="true">
      <rect width={width} height={height} fill="#fffaee" />
      <rect y={HEAD} width={width} height={mapHeight} fill="#b9bfc4" />
      <svg
        y={HEAD}
        width={width}
        height={mapHeight}
        viewBox={`${box.left} ${box.top} ${box.width} ${box.height}`}
        aria-hidden="true"
      >
        <Scene
          atlas={atlas}
          cells={cells}
          detail={zoom < 0.45 ? "middle" : "near"}
          pieces={pieces}
        />
      </svg>
      {keys.map(({ sample, x, y }) => (
        <g key={sample.text} transform={`translate(${x} ${y}) scale(.64)`}>
          <SampleCell sample={sample} />
        </g>
      ))}
    </svg>,
    holder,
  );
  const drawing = new XMLSerializer()
    .serializeToString(holder.firstChild as Node)
    .replace(">", () => `><style><![CDATA[${sheet}]]></style>`);
  render(null, holder);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  await image.decode();

  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.drawImage(image, 0, 0);
  pen.fillStyle = "#33231a";
  const write = (text: string, font: string, x: number, y: number, room = width - 2 * MARGIN) => {
    pen.font = font;
    pen.fillText(text, x, y, room);
  };
  write(view.name, "700 42px Georgia, serif", MARGIN, 58);
  write(subtitle, "26px system-ui, sans-serif", MARGIN, 100);
  for (const { sample, x, y } of keys)
    write(sample.text, "19px system-ui, sans-serif", x + 44, y + 6, KEY_WIDTH - 84);
  write(etherlordsWords().map.letters, "19px system-ui, sans-serif", MARGIN, height - 26);
  return new Promise((done, fail) =>
    canvas.toBlob((png) => (png ? done(png) : fail(new Error("No picture")))),
  );
}
