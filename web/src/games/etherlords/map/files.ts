import { answer, api } from "../../../api/http";
import { type Schemas, whole } from "../../../api/types";

export type MapAnswer = ReturnType<typeof whole<Schemas["Map"]>>;

export const FORMATS = ["lines", "csv"] as const;
export type Format = (typeof FORMATS)[number];

/** A campaign's map as it was at the start. */
export async function exportMap(match_id: string, format?: Format) {
  const params = { path: { match_id }, query: { format } };
  return whole(await answer(api.GET("/v1/etherlords/campaigns/{match_id}/map", { params })));
}
