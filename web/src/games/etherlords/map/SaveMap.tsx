import { download } from "../../../lib/download";
import { Act } from "../../../ui/Act";
import { etherlordsWords } from "../words";
import { FORMATS, type Format, type MapAnswer } from "./files";

/** A button for each format. `written` fetches the map in it. */
export function SaveMap({ written }: { written(format: Format): Promise<MapAnswer> }) {
  async function save(format: Format) {
    const { width, height, file } = await written(format);
    const [ending, type] = format === "csv" ? ["csv", "text/csv"] : ["txt", "text/plain"];
    download(`etherlords-${width}x${height}.${ending}`, file, type);
  }
  return (
    <div class="row">
      {FORMATS.map((format) => (
        <Act key={format} act={() => save(format)}>
          {etherlordsWords().map.save[format]}
        </Act>
      ))}
    </div>
  );
}
