import { HeroTag, NationName } from "../../map/NationMark";
import { amounts, nationOf, spell } from "../../names";
import type { View } from "../../types";
import { etherlordsWords } from "../../words";
import { leaderName } from "../people";
import { campaignWords } from "../words";
import { listed, stored } from "./draft";

/** Each nation in sight: what it yields, who leads its heroes, and the orders that are stored. */
export function Muster({ view }: { view: View }) {
  const { lands, map } = etherlordsWords();
  const t = campaignWords().orders;
  return (
    <section class="stack el-muster">
      <h2>{t.stored}</h2>
      {view.treasuries.map(({ nation, territories, production }) => (
        <div key={nation} class="small">
          <p>
            <NationName nation={nation} /> · {lands(territories)} ·{" "}
            {t.perTurn(amounts(production) || "0")}
          </p>
          <ul class="bare-list lines">
            {view.heroes
              .filter(({ name }) => nationOf(name) === nation)
              .map(({ name, level, purse }) => (
                <li key={name} data-stored={name}>
                  <span>
                    <HeroTag hero={name} /> {leaderName(view, name)}
                    <span class="soft">
                      {[map.level(level), amounts(purse)].filter(Boolean).join(" · ")}
                    </span>
                  </span>
                  <span class="end">
                    <strong>{listed(stored(view, name)).map(spell).join("; ")}</strong>
                    {!view.plans[name]?.action && <span class="soft">{t.states.none}</span>}
                    {view.plans[name]?.by === "master" && <span class="soft">{t.byMaster}</span>}
                  </span>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
