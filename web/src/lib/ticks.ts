const STEPS = 4;

/** Round numbers, evenly spaced, from at most `least` to at least `most`. Always two or more. */
export function ticksAround(least: number, most: number, whole = false): number[] {
  const rough = Math.max((most - least) / STEPS, whole ? 1 : 0) || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const count = Math.max(Math.ceil(most / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, n) => Number(((first + n) * step).toPrecision(12)));
}
