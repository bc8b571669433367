import type { Params } from "../../../api/refused";
import { amounts, place } from "../names";
import type { Resources } from "../types";

export const missing = (params: Params) => amounts(params.missing as Resources);

export const territories = (params: Params) =>
  (params.territories as number[]).map(place).join(", ");
