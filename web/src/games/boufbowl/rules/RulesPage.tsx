import { Contents } from "../../../ui/Contents";
import { Await } from "../../../ui/states";
import { Frame } from "../Frame";
import { useRules } from "../game";
import type { Ruleset } from "../types";
import { Calculator } from "./Calculator";
import { CHAPTERS, type Part } from "./chapters";
import { FIDELITIES, Label } from "./Label";
import "./rules.css";
import { Classes, Damage, Stadiums } from "./tables";
import { rulesWords } from "./words";

export default function RulesPage() {
  const t = rulesWords();
  return (
    <Frame title={t.title}>
      <Await of={useRules()}>{(rules) => <Rules rules={rules} />}</Await>
    </Frame>
  );
}

function Rules({ rules }: { rules: Ruleset }) {
  const t = rulesWords();
  const texts = t.rules(rules);
  const chapters = Object.keys(CHAPTERS) as (keyof typeof CHAPTERS)[];
  const part = (each: Part) => {
    if (each === "damage") return <Damage key={each} rules={rules} />;
    if (each === "classes") return <Classes key={each} rules={rules} />;
    if (each === "stadiums") return <Stadiums key={each} rules={rules} />;
    if ("calculator" in each)
      return <Calculator key={each.calculator} of={each.calculator} rules={rules} />;
    const [title, ...paragraphs] = texts[each.rule];
    const fidelity = each.section ? rules[each.section].fidelity : rules.fidelity[each.rule];
    return (
      <article key={each.rule} id={each.rule} class="bb-rule">
        <header>
          <h3>
            {!each.section && <span class="soft">{each.rule} </span>}
            {title}
          </h3>
          {fidelity && <Label of={fidelity} />}
        </header>
        {paragraphs.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </article>
    );
  };
  return (
    <div class="stack bb-rules">
      <section class="sheet stack">
        <h2>{t.brief}</h2>
        <ol class="bb-steps">
          {t.essentials(rules).map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ol>
        <Contents label={t.contents} chapters={chapters} titles={t.chapters} />
      </section>
      <section class="sheet stack">
        <h2>{t.sources}</h2>
        <p>{t.sourcesLead}</p>
        <dl class="bb-legend">
          {FIDELITIES.map((fidelity) => (
            <div key={fidelity}>
              <dt>
                <Label of={fidelity} />
              </dt>
              <dd>{t.fidelities[fidelity][1]}</dd>
            </div>
          ))}
        </dl>
      </section>
      {chapters.map((name) => (
        <section key={name} class="sheet stack">
          <h2 id={name} tabIndex={-1}>
            {t.chapters[name]}
          </h2>
          {CHAPTERS[name].map(part)}
        </section>
      ))}
    </div>
  );
}
