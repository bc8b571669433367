import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../i18n/language";
import { Choices } from "../../../ui/Choices";
import { Money } from "../../../ui/Money";
import { Await } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { CardRow } from "../cards/CardRow";
import { ladder, SUITS, type Suit } from "../cards/deck";
import { LOBBY, useGame } from "../game";
import stall from "../stall";
import type { Ruleset } from "../types";
import { filyaWords } from "../words";
import { rulesWords } from "./words";
import "./rules.css";

export default function RulesPage() {
  const t = rulesWords();
  useTitle(t.title);
  return (
    <div class="page medium rules">
      <h1 class="sign">{t.title}</h1>
      <div class="notice">
        <p>{t.lead}</p>
        <a class="button gold" href="/filya/lesson">
          {filyaWords().lobby.lesson}
        </a>
      </div>
      <Await of={useGame()}>
        {({ rules }) => (
          <>
            <Goal rules={rules} />
            <Ranks />
            <Chapter title={t.play.title}>
              <Points points={t.play.points} />
            </Chapter>
            <Chapter title={t.result.title}>
              <Points points={t.result.points} />
            </Chapter>
            <Silver rules={rules} />
            {[t.table, t.pro, t.town].map(({ title, points }) => (
              <Chapter key={title} title={title}>
                <Points points={points(rules)} />
              </Chapter>
            ))}
          </>
        )}
      </Await>
      <div class="row centred">
        <a class="button primary large" href={LOBBY}>
          {say(stall.enter)}
        </a>
      </div>
    </div>
  );
}

function Chapter({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="sheet stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Points({ points }: { points: string[] }) {
  return (
    <ul class="points">
      {points.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}

function Goal({ rules }: { rules: Ruleset }) {
  const t = rulesWords().goal;
  const counts = [
    { kind: "zero", shown: 0, ...t.zero },
    { kind: "cause", shown: rules.causes.horn_tricks, ...t.horn },
    { kind: "cause", shown: rules.causes.tryukha_tricks, ...t.tryukha },
    { kind: "other", shown: "…", ...t.other },
  ];
  return (
    <Chapter title={t.title}>
      <p>{t.text}</p>
      <ul class="counts bare-list">
        {counts.map(({ kind, shown, name, text }) => (
          <li key={name} class={kind}>
            <b>{shown}</b>
            <strong>{name}</strong>
            <span class="small">{text}</span>
          </li>
        ))}
      </ul>
      <p>{t.pairs}</p>
    </Chapter>
  );
}

function Ranks() {
  const t = rulesWords().ranks;
  const [trump, setTrump] = useState<Suit>("H");
  const trumps = ladder(trump, trump);
  const groups = [
    { text: t.top, cards: trumps.slice(0, 2) },
    { text: t.jacks, cards: trumps.slice(2, 6) },
    { text: t.rest, cards: trumps.slice(6) },
    { text: t.plain, cards: ladder(trump === "S" ? "D" : "S", trump) },
  ];
  return (
    <Chapter title={t.title}>
      <p>{t.text}</p>
      <Choices
        label={filyaWords().table.trump}
        choices={SUITS}
        chosen={trump}
        name={(suit) => filyaWords().cards.suits[suit]}
        choose={setTrump}
      />
      <div class="ranks">
        {groups.map(({ text, cards }) => (
          <figure key={text}>
            <CardRow cards={cards} trump={trump} />
            <figcaption class="small">{text}</figcaption>
          </figure>
        ))}
      </div>
    </Chapter>
  );
}

function Silver({ rules }: { rules: Ruleset }) {
  const t = rulesWords().silver;
  const { standings } = filyaWords();
  const { silver } = rules;
  const prices: [string, number][] = [
    [t.entry, silver.entry],
    [standings.horn, silver.horn_fine],
    [standings.tryukha, silver.tryukha_fine],
    [standings.stinking.horn, silver.stinking_horn_fine],
    [standings.stinking.tryukha, silver.stinking_tryukha_fine],
    [t.stink, silver.stink_payment],
  ];
  return (
    <Chapter title={t.title}>
      <ul class="lines bare-list prices">
        {prices.map(([name, amount]) => (
          <li key={name}>
            <span>{name}</span>
            <Money amount={amount} />
          </li>
        ))}
      </ul>
      <Points points={t.points(rules)} />
    </Chapter>
  );
}
