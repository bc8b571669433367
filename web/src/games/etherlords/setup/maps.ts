import { answer, api } from "../../../api/http";
import { Refused } from "../../../api/refused";
import { whole } from "../../../api/types";
import { base64Of } from "../../../lib/base64";
import type { Format } from "../map/files";

const MAX_BYTES = 1024 * 1024;

export const drawMap = async (settings: object) =>
  whole(await answer(api.POST("/v1/etherlords/map-drawings", { body: { settings } })));

export const checkMap = async (map_file: string, settings: object, format?: Format) =>
  whole(
    await answer(api.POST("/v1/etherlords/map-checks", { body: { map_file, settings, format } })),
  );

/** Its bytes as they are: only the server tells their encoding. */
export async function inBase64(file: Blob): Promise<string> {
  if (file.size > MAX_BYTES) throw new Refused("MAP_FILE_TOO_LARGE");
  return base64Of(file);
}
