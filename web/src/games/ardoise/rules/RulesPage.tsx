import { Await } from "../../../ui/states";
import { Frame } from "../Frame";
import { useRules } from "../game";
import type { Ruleset } from "../types";
import { ardoiseWords } from "../words";
import { rulesWords } from "./words";

export default function RulesPage() {
  const t = rulesWords();
  return (
    <Frame title={t.title}>
      <Await of={useRules()}>
        {(rules) =>
          Object.entries(t.sections(rules)).map(([key, [title, ...paragraphs]]) => (
            <section key={key} class="sheet stack ar-rules">
              <h2>{title}</h2>
              {paragraphs.map((text) => (
                <p key={text}>{text}</p>
              ))}
              {key === "shop" && <Odds rules={rules} />}
            </section>
          ))
        }
      </Await>
    </Frame>
  );
}

function Odds({ rules: { shop } }: { rules: Ruleset }) {
  const t = rulesWords();
  return (
    <table class="ar-table">
      <thead>
        <tr>
          <th class="ar-who">{t.fromRound}</th>
          {shop.prices.map((_, index) => (
            <th key={index}>{t.rank(index + 1)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shop.odds.map(({ from_round, percents }) => (
          <tr key={from_round}>
            <td class="ar-who">{from_round}</td>
            {percents.map((percent, index) => (
              <td key={index}>{percent > 0 && ardoiseWords().progress.percent(percent)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
