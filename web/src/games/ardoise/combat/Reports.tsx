import { useState } from "preact/hooks";
import { useResource } from "../../../api/resource";
import { Select } from "../../../ui/Select";
import { Await } from "../../../ui/states";
import { AS_RECORDED } from "../chalk/Slots";
import type { Fought } from "../types";
import { ardoiseWords } from "../words";
import { Combat } from "./Combat";
import "../play/play.css";

interface Props {
  rounds: number[];
  load(round: number): Promise<{ fought: unknown }>;
}

/** A run's combats, one round at a time. */
export function Reports({ rounds, load }: Props) {
  const t = ardoiseWords();
  const [round, setRound] = useState(rounds[0] ?? 1);
  const combat = useResource(`${round}`, async () => (await load(round)).fought as Fought);
  return (
    <div class="ar-reports stack">
      <Select
        label={t.combat.which}
        options={rounds}
        chosen={round}
        name={t.combat.ofRound}
        choose={setRound}
      />
      <Await of={combat}>
        {({ fight, opponent, round }) => (
          <div class="ar-slate ar-desk">
            <Combat
              key={round}
              fight={fight}
              slate={AS_RECORDED.map((slot) => fight.report.a[fight.order.indexOf(slot)] ?? null)}
              opponent={opponent}
              plays={false}
            />
          </div>
        )}
      </Await>
    </div>
  );
}
