import { answer, api } from "../../../api/http";
import { Refused } from "../../../api/refused";
import { type Schemas, whole } from "../../../api/types";
import { download } from "../../../lib/download";

export type MapAnswer = ReturnType<typeof whole<Schemas["Map"]>>;

export const FORMATS = ["lines", "csv"] as const;
export type Format = (typeof FORMATS)[number];

const MAX_BYTES = 1024 * 1024;

export const drawMap = async (settings: object) =>
  whole(await answer(api.POST("/v1/etherlords/map-drawings", { body: { settings } })));

export const checkMap = async (map_file: string, settings: object, format?: Format) =>
  whole(
    await answer(api.POST("/v1/etherlords/map-checks", { body: { map_file, settings, format } })),
  );

export async function exportMap(match_id: string, format?: Format) {
  const params = { path: { match_id }, query: { format } };
  return whole(await answer(api.GET("/v1/etherlords/campaigns/{match_id}/map", { params })));
}

/** Its bytes as they are: only the server tells their encoding. */
export async function inBase64(file: Blob): Promise<string> {
  if (file.size > MAX_BYTES) throw new Refused("MAP_FILE_TOO_LARGE");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function saveMap({ width, height, file }: MapAnswer, format: Format): void {
  const [ending, type] = format === "csv" ? ["csv", "text/csv"] : ["txt", "text/plain"];
  download(`etherlords-${width}x${height}.${ending}`, file, type);
}
