import { useEffect, useState } from "preact/hooks";
import { classes } from "../../../lib/classes";
import { useKeys } from "../../../lib/keys";
import { range } from "../../../lib/range";
import type { Desk } from "../types";
import { ardoiseWords } from "../words";
import { Fuse } from "./Fuse";
import { Correction, Ticks, written } from "./Marks";
import { Send } from "./Send";
import type { Live } from "./useMatch";

const ANSWERS = range(16).map((index) => index + 1);
/** To read the answer of a question that ran out, before the next is asked for. */
const BREATH_MS = 900;
/** A lone 1 that is typed is sent this long before the deadline. */
const LAST_CALL_MS = 500;

/** The Focus and the Training. The buttons are at the foot of the slate whatever is above them. */
export function Focus({ live, you }: { live: Live; you: Desk }) {
  const t = ardoiseWords();
  const { question, marks } = you;
  const [tens, setTens] = useState(false);
  const pupil = question?.slot ? you.slate[question.slot - 1] : null;
  const last = pupil ? undefined : marks.at(-1);
  const sent = live.pending?.type === "answer" && live.pending.value;
  const hasRunOut = you.phase === "focus" && !question;
  // The turn at which he was not looking, so that the next sum waits for his word.
  const [missedAt, setMissedAt] = useState<number>();
  const goesOn = hasRunOut && live.witnessed && missedAt !== you.turn;

  useEffect(() => {
    if (!goesOn || live.busy) return;
    const timer = setTimeout(() => {
      if (document.hidden) setMissedAt(you.turn);
      else live.send({ type: "next_question" });
    }, BREATH_MS);
    return () => clearTimeout(timer);
  }, [goesOn, live.busy, you.turn]);
  useEffect(() => {
    if (!tens || !question) return;
    const timer = setTimeout(answer, live.local(question.deadline) - Date.now() - LAST_CALL_MS, 1);
    return () => clearTimeout(timer);
  }, [tens, question?.deadline]);
  useEffect(() => setTens(false), [question?.text, you.turn]);

  const answer = (value: number) => question && live.send({ type: "answer", value });

  useKeys((key, event) => {
    const digit = /^\d$/.test(key) ? Number(key) : null;
    if (!question || live.busy) return;
    if (tens && (key === "Enter" || key === "Space")) {
      event.preventDefault();
      answer(1);
    } else if (key === "Backspace" || key === "Escape") setTens(false);
    else if (digit === null) return;
    else if (tens) digit <= 6 && answer(10 + digit);
    else if (digit === 1) setTens(true);
    else if (digit > 1) answer(digit);
  });

  return (
    <div class="ar-stage ar-focus">
      <div class="ar-question">
        {pupil ? (
          <p class="soft">{t.focus.training(t.units[pupil.unit])}</p>
        ) : (
          <Ticks marks={marks} of={live.view.figures.questions} />
        )}
        <p class={classes("ar-sum", question && question.text.length < 9 && "ar-short")}>
          {question && written(question.text)}
          {question && !question.text.includes("=") && " = ?"}
          {tens && <span class="ar-typed"> 1_</span>}
        </p>
        {you.phase === "ready" && (
          <Send live={live} command={{ type: "start_focus" }} look="gold">
            {t.focus.start}
          </Send>
        )}
        {hasRunOut && !goesOn && (
          <Send live={live} command={{ type: "next_question" }} look="gold">
            {t.focus.next}
          </Send>
        )}
        <p class="ar-correction">
          {tens ? <span class="ar-typed">{t.focus.one}</span> : last && <Correction mark={last} />}
          {you.phase === "ready" && (
            <span class="soft">{t.focus.explained(live.view.figures.questions)}</span>
          )}
        </p>
      </div>
      {question ? (
        <Fuse until={live.local(question.deadline)} ms={question.limit_ms} />
      ) : (
        <div class="ar-fuse" />
      )}
      <fieldset class="ar-pad" aria-label={t.focus.answers} disabled={!question}>
        {ANSWERS.map((value) => (
          <button
            key={value}
            type="button"
            aria-disabled={live.busy}
            aria-busy={value === sent}
            onClick={() => answer(value)}
          >
            {value}
          </button>
        ))}
      </fieldset>
      <p class="ar-keys">{t.focus.keys}</p>
    </div>
  );
}
