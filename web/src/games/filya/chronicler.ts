import type { Chronicler } from "../stall";
import { modeWords, nameIn } from "./names";
import { standing } from "./result/standing";
import type { SeatResult } from "./types";
import { filyaWords } from "./words";

export default ((deal, own) => {
  const mine = own?.detail as SeatResult | null | undefined;
  return {
    title: modeWords(deal.mode).name,
    seatName: (seat) => nameIn(deal.mode, seat),
    ...(mine && {
      outcome: `${filyaWords().result.tricks(mine.side_tricks)} · ${standing(mine)}`,
      silver: deal.withheld.length > 0 ? 0 : mine.net,
    }),
  };
}) satisfies Chronicler;
