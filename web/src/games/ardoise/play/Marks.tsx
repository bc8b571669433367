import { classes } from "../../../lib/classes";
import { range } from "../../../lib/range";
import type { Mark } from "../types";
import { ardoiseWords } from "../words";

export const isRight = (mark: Mark) => mark.given === mark.answer;

/** As a sum is written in the player's schools. */
export const written = (text: string) => text.replaceAll("÷", ardoiseWords().dividedBy);

export const solved = ({ text, answer }: Pick<Mark, "text" | "answer">) =>
  written(text.includes("?") ? text.replace("?", String(answer)) : `${text} = ${answer}`);

export function Ticks({ marks, of }: { marks: Mark[]; of: number }) {
  const label = ardoiseWords().focus.score(marks.filter(isRight).length, of);
  return (
    <span class="ar-ticks" role="img" aria-label={label}>
      {range(of).map((number) => {
        const mark = marks[number];
        return (
          <i key={number} class={classes(mark && (isRight(mark) ? "gain" : "loss"))}>
            {mark ? (isRight(mark) ? "✓" : "✗") : "·"}
          </i>
        );
      })}
    </span>
  );
}

export function Correction({ mark }: { mark: Mark }) {
  const t = ardoiseWords().focus;
  if (isRight(mark)) return <span class="gain">✓ {solved(mark)}</span>;
  return (
    <span class="loss">
      ✗ {solved(mark)} · {mark.given === null ? t.tooLate : t.youSaid(mark.given)}
    </span>
  );
}
