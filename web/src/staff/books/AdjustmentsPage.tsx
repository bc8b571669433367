import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { Console } from "../Console";
import { Queue } from "../Queue";
import { staffWords } from "../words";
import { Receipt } from "./Adjust";
import { AdjustmentCard, readAdjustments } from "./AdjustmentCard";
import { booksWords } from "./words";

export default function AdjustmentsPage() {
  const t = booksWords().adjustments;
  const [latest, setLatest] = useState<Schemas["Adjustment"] | null>(null);

  async function load(query: { decided: number; page_token?: string }) {
    const page = await readAdjustments(query);
    return { items: page.adjustments, next: page.next_page_token };
  }

  return (
    <Console title={staffWords().desks.adjustments}>
      <div class="stack">
        <p class="small soft">{t.about}</p>
        <Receipt of={latest} />
      </div>
      <Queue load={load} empty={t.none}>
        {(adjustment, reload) => (
          <AdjustmentCard
            key={adjustment.number}
            adjustment={adjustment}
            decided={(after) => {
              setLatest(after);
              reload();
            }}
          />
        )}
      </Queue>
    </Console>
  );
}
