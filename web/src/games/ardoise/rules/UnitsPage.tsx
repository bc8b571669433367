import { Await } from "../../../ui/states";
import { Drawing, UNITS } from "../chalk/Drawing";
import { Gold, Stat } from "../chalk/PieceFace";
import { Frame } from "../Frame";
import { pieceOf, useRules } from "../game";
import type { Ruleset, UnitName } from "../types";
import { ardoiseWords } from "../words";
import { rulesWords } from "./words";

export default function UnitsPage() {
  const t = rulesWords();
  return (
    <Frame title={ardoiseWords().pages.units}>
      <p class="centred soft">{t.unitsLead}</p>
      <Await of={useRules()}>
        {(rules) =>
          rules.shop.prices.map((price, index) => (
            <section key={index} class="stack">
              <h2 class="row">
                {t.rank(
                  index + 1,
                  rules.shop.odds.find(({ percents }) => percents[index])?.from_round,
                )}{" "}
                <Gold amount={price} />
              </h2>
              <div class="ar-modes">
                {UNITS.filter((unit) => rules.units[unit]?.rank === index + 1).map((unit) => (
                  <Entry key={unit} unit={unit} rules={rules} />
                ))}
              </div>
            </section>
          ))
        }
      </Await>
    </Frame>
  );
}

function Entry({ unit, rules }: { unit: UnitName; rules: Ruleset }) {
  const t = ardoiseWords();
  const first = pieceOf(unit, 1, rules);
  const levels = [first, pieceOf(unit, 2, rules), pieceOf(unit, 3, rules)];
  return (
    <article class="ar-slate ar-mode">
      <Drawing unit={unit} rank={first.rank} />
      <div>
        <h3>{t.units[unit]}</h3>
        <p class="small">
          {t.effects[unit](levels.map(({ power }) => power).join("/"), rules.combat.pi_every)}{" "}
          {first.reach && t.reach}
        </p>
      </div>
      <dl class="row apart small centred">
        {levels.map(({ level, atk, hp }) => (
          <div key={level}>
            <dt class="soft">{t.level(level)}</dt>
            <dd class="ar-stats">
              <Stat of="atk" value={atk} />
              <Stat of="hp" value={hp} />
            </dd>
          </div>
        ))}
      </dl>
    </article>
  );
}
