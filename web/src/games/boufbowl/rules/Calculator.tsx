import { useEffect, useId, useState } from "preact/hooks";
import { answer, api } from "../../../api/http";
import { formatNumber } from "../../../i18n/format";
import { Choices } from "../../../ui/Choices";
import { Select } from "../../../ui/Select";
import { Failed, Loading } from "../../../ui/states";
import { ELEMENTS } from "../elements";
import type { Element, Ruleset } from "../types";
import { boufbowlWords, percent } from "../words";
import {
  type Answer,
  BOUNDS,
  CALCULATORS,
  type CalculatorName,
  type Dial,
  FIRST_DIALS,
  type Figure,
  type Question,
  questionsOf,
} from "./calculators";
import { rulesWords } from "./words";

const CHANCES: Figure[] = ["fall", "chance", "large", "critical"];
const SETTLE_MS = 60;

const shown = (figure: Figure, value = 0) =>
  CHANCES.includes(figure) ? percent(value) : formatNumber(Math.round(value * 100) / 100);

/** It holds no formula: the server's referee answers, once it is opened. */
export function Calculator({ of, rules }: { of: CalculatorName; rules: Ruleset }) {
  const t = rulesWords().calculators;
  const questions: [Question, ...Question[]] = CALCULATORS[of];
  const [open, setOpen] = useState(false);
  const [question, setQuestion] = useState(questions[0]);
  return (
    <details
      class="bb-calculator"
      data-calculator={of}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{t.titles[of]}</summary>
      {open && (
        <div class="stack">
          {questions.length > 1 && (
            <Choices
              label={t.test}
              choices={["catch", "intercept"] as const}
              chosen={question.ask === "catch" ? "catch" : "intercept"}
              name={(ask) => t.tests[ask]}
              choose={(ask) => setQuestion(questions.find((it) => it.ask === ask) ?? question)}
            />
          )}
          <Panel key={question.ask} question={question} rules={rules} />
          <p class="small soft">{t.formulas(rules)[question.ask]}</p>
        </div>
      )}
    </details>
  );
}

function Panel({ question, rules }: { question: Question; rules: Ruleset }) {
  const t = rulesWords().calculators;
  const [dials, setDials] = useState(FIRST_DIALS);
  const [orders, setOrders] = useState<Element[]>(() =>
    Array.from(
      { length: question.orders ? rules.team.orders : 0 },
      (_, slot) => question.orders?.[slot] ?? "water",
    ),
  );
  const { answers, error, retry } = useAnswers(questionsOf(question, dials, orders));
  const [axis] = question.dials;
  const at = dials[axis] - BOUNDS[axis][0];
  return (
    <div class="bb-panel">
      <div class="stack">
        {question.dials.map((dial) => (
          <Slider
            key={dial}
            dial={dial}
            value={dials[dial]}
            set={(value) => setDials({ ...dials, [dial]: value })}
          />
        ))}
        <div class="bb-elements-set">
          {orders.map((chosen, slot) => (
            <Select
              key={slot}
              label={t.order(slot + 1)}
              options={ELEMENTS}
              chosen={chosen}
              name={(element) => boufbowlWords().elements[element]}
              choose={(element) => setOrders(orders.map((it, n) => (n === slot ? element : it)))}
            />
          ))}
        </div>
      </div>
      {error ? (
        <Failed error={error} retry={retry} />
      ) : answers ? (
        <div class="stack">
          <dl class="bb-answers" aria-live="polite">
            {question.figures.map((figure) => (
              <div key={figure}>
                <dt>{t.figures[figure]}</dt>
                <dd data-figure={figure}>{shown(figure, answers[at]?.[figure])}</dd>
              </div>
            ))}
          </dl>
          <Chart question={question} answers={answers} at={at} />
        </div>
      ) : (
        <Loading />
      )}
    </div>
  );
}

/** The last answers stay in sight while the next are on their way. */
function useAnswers(questions: object[]) {
  const [got, setGot] = useState<{ answers?: Answer[]; error?: unknown }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const result = await answer(api.POST("/v1/boufbowl/referee", { body: { questions } })).then(
        ({ answers }) => ({ answers: answers as Answer[] }),
        (error: unknown) => ({ error }),
      );
      if (wanted) setGot(result);
    }, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(questions), tries]);
  return { ...got, retry: () => setTries(tries + 1) };
}

function Slider({ dial, value, set }: { dial: Dial; value: number; set(value: number): void }) {
  const id = useId();
  return (
    <div class="bb-slider">
      <label for={id}>{rulesWords().calculators.dials[dial]}</label>
      <b aria-hidden="true">{formatNumber(value)}</b>
      <input
        id={id}
        type="range"
        min={BOUNDS[dial][0]}
        max={BOUNDS[dial][1]}
        value={value}
        onInput={(event) => set(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

const [WIDTH, HEIGHT, LEFT, TOP, FOOT] = [320, 140, 42, 8, 22];

function Chart({ question, answers, at }: { question: Question; answers: Answer[]; at: number }) {
  const t = rulesWords().calculators;
  const [[axis], [figure]] = [question.dials, question.figures];
  const values = answers.map((each) => each[figure] ?? 0);
  const top = figure === "chance" ? 1 : Math.max(...values) || 1;
  const [least, most] = BOUNDS[axis];
  const slot = (WIDTH - LEFT) / values.length;
  const y = (value: number) => HEIGHT - FOOT - (value / top) * (HEIGHT - FOOT - TOP);
  const isBeyond = (index: number) => least + index > (answers[index]?.maximum ?? most);
  return (
    <>
      <svg class="bb-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        {[0, top / 2, top].map((value) => (
          <g key={value}>
            <path d={`M${LEFT} ${y(value)}H${WIDTH}`} />
            <text x={LEFT - 5} y={y(value) + 4} text-anchor="end">
              {shown(figure, value)}
            </text>
          </g>
        ))}
        {values.map((value, index) => (
          <rect
            key={index}
            data-chosen={index === at}
            data-beyond={isBeyond(index)}
            x={LEFT + (index + 0.1) * slot}
            y={y(value) - 1}
            width={0.8 * slot}
            height={y(0) - y(value) + 1}
          />
        ))}
        <text x={LEFT} y={HEIGHT - 5}>
          {formatNumber(least)}
        </text>
        <text x={(LEFT + WIDTH) / 2} y={HEIGHT - 5} text-anchor="middle">
          {t.dials[axis]}
        </text>
        <text x={WIDTH} y={HEIGHT - 5} text-anchor="end">
          {formatNumber(most)}
        </text>
      </svg>
      {isBeyond(at) && <p class="small loss">{t.beyond}</p>}
    </>
  );
}
