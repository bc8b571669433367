import { useLayoutEffect } from "preact/hooks";
import { language } from "../../../i18n/language";
import { Contents } from "../../../ui/Contents";
import { Await } from "../../../ui/states";
import { useUsual } from "../hub/campaigns";
import { Frame } from "../hub/Frame";
import { type Figures, figuresOf } from "./figures";
import { MapFormats } from "./MapFormats";
import { rulesWords } from "./words";
import "./rules.css";

const LEADS = [0, 1, 2, 3];

export default function RulesPage() {
  return (
    <Frame title={rulesWords().title} medium>
      <Await of={useUsual()}>{(rules) => <Rules figures={figuresOf(rules)} />}</Await>
    </Frame>
  );
}

function Rules({ figures }: { figures: Figures }) {
  const t = rulesWords();
  const texts = t.chapters(figures);
  const chapters = Object.keys(texts) as (keyof typeof texts)[];
  useLayoutEffect(() => document.getElementById(location.hash.slice(1))?.focus(), []);
  return (
    <div class="stack el-rules">
      <section class="sheet stack">
        <h2>{t.brief}</h2>
        <Steps of={t.essentials(figures)} />
        <p class="small soft">{t.usual}</p>
        <Contents label={t.contents} chapters={chapters} titles={t.titles} />
      </section>
      {chapters.map((name) => (
        <section key={name} class="sheet stack">
          <h2 id={name} tabIndex={-1}>
            {t.titles[name]}
          </h2>
          {name === "turn" ? (
            <Steps of={texts[name]} />
          ) : (
            texts[name].map((text) => <p key={text}>{text}</p>)
          )}
          {name === "orders" && <Notation figures={figures} />}
          {name === "duels" && <Chances odds={figures.duel_odds} />}
          {name === "maps" && <MapFormats />}
        </section>
      ))}
    </div>
  );
}

function Steps({ of }: { of: string[] }) {
  return (
    <ol>
      {of.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ol>
  );
}

function Notation({ figures }: { figures: Figures }) {
  return (
    <dl>
      {Object.entries(rulesWords().orders(figures)).map(([order, meaning]) => (
        <div key={order}>
          <dt>
            <code class="el-rules-sample">{order}</code>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

function Chances({ odds }: { odds: number }) {
  const t = rulesWords();
  const percent = new Intl.NumberFormat(language.value, { style: "percent" });
  return (
    <table class="el-hub-table">
      <thead>
        <tr>
          <th scope="col">{t.lead}</th>
          <th scope="col">{t.chance}</th>
        </tr>
      </thead>
      <tbody>
        {LEADS.map((lead) => (
          <tr key={lead}>
            <td>{lead}</td>
            <td>{percent.format(odds ** lead / (odds ** lead + 1))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
