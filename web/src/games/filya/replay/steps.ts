import type { Replay } from "../../../api/types";
import type { Card } from "../cards/deck";
import { fullTrick, openingView, type Scene, withCard, withTrickTaken } from "../table/scene";
import type { DealRecord } from "../types";

export interface ReplayStep {
  scene: Scene;
  hands: Card[][];
  /** The call-out that was judged at this point. */
  judged?: Extract<DealRecord, { type: "call_judged" }>;
}

/** The table before the first card, after each card and call-out, and at the end, seen from `seat`. */
export function stepsOf({ summary, steps }: Replay, seat: number | null): ReplayStep[] {
  const records = steps.flatMap((step) => (step.records ?? []) as DealRecord[]);
  const dealt = records.find((record) => record.type === "dealt");
  if (!dealt) return [];
  let hands: Card[][] = [];
  for (const record of records) if (record.type === "hand_dealt") hands[record.seat] = record.cards;

  const names = summary.seats.map(({ name }) => name);
  const { dealer, trump } = dealt;
  const { mode } = summary;
  let view = openingView({
    mode,
    names,
    hands,
    seat,
    dealer,
    trump,
    pairs: mode.endsWith("pairs"),
  });
  const shown: ReplayStep[] = [{ scene: view, hands }];
  for (const record of records) {
    if (record.type === "played") {
      view = withCard(view, record.card);
      hands = hands.map((hand) => hand.filter((card) => card !== record.card));
      if (view.trick.length < names.length) shown.push({ scene: view, hands });
    } else if (record.type === "trick_taken") {
      const gathered = withTrickTaken(view, record.winner);
      shown.push({ scene: { ...fullTrick(view, gathered, false), turn: null }, hands });
      view = gathered;
    } else if (record.type === "call_judged") {
      shown.push({ scene: { ...view, turn: null }, hands, judged: record });
    }
  }
  if (shown.at(-1)?.judged?.breach) return shown;
  return [...shown, { scene: { ...view, turn: null }, hands }];
}
