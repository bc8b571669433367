import type { Chronicler } from "../stall";
import { hubWords } from "./hub/words";

type Detail = { campaign: string; place: number } | null | undefined;

export default ((match, own) => {
  const place = (own?.detail as Detail)?.place ?? 0;
  return {
    title: (match.results[0]?.detail as Detail)?.campaign ?? "",
    outcome: place > 1 ? hubWords().entry.place(place) : undefined,
  };
}) satisfies Chronicler;
