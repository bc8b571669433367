import type { Currency } from "../api/types";

export const CURRENCIES: readonly Currency[] = ["silver", "gold", "credits"];
