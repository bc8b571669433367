import type { Frame } from "../../../lib/pacer";
import { framesBetween, fullTrick, type Scene } from "../table/scene";
import type { View } from "../types";
import { lessonViews, STEPS, type Step } from "./script";

export interface Beat {
  scene: Scene;
  /** The step whose words the coach shows. */
  step: number;
  /** False while the cards are still on their way to the next step. */
  waiting: boolean;
}

const views = lessonViews();
const viewAt = (move: number) => views[move] as View;

export function beatOf(step: number): Beat {
  const { move, lingers } = STEPS[step] as Step;
  const after = viewAt(move);
  const scene = lingers
    ? { ...fullTrick(viewAt(move - 1), after, false), tricks: after.tricks }
    : after;
  return { scene, step, waiting: true };
}

/** Everything that happens on the table between one step and the next. */
export function framesAfter(step: number): Frame<Beat>[] {
  const from = STEPS[step] as Step;
  const to = STEPS[step + 1] as Step;
  const closing = (move: number) => framesBetween(viewAt(move - 1), viewAt(move)) ?? [];
  const frames: Frame<Scene>[] = [];
  if (from.lingers) {
    const { tricks } = viewAt(from.move);
    for (const { value, hold } of closing(from.move).slice(1))
      frames.push({ value: { ...value, tricks }, hold });
  }
  for (let move = from.move + 1; move <= to.move; move++) {
    if (move < to.move || !to.lingers) frames.push(...closing(move));
  }
  return [
    ...frames.map(({ value, hold }) => ({ value: { scene: value, step, waiting: false }, hold })),
    { value: beatOf(step + 1), hold: 0 },
  ];
}
