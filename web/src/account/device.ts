// Each names those after it in its user agent too, so the first that fits is the one.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  Linux: /Linux/,
};

/** What the list of sessions calls this browser. */
export const device = () =>
  [BROWSERS, SYSTEMS]
    .flatMap(
      (signs) =>
        Object.entries(signs).find(([, sign]) => sign.test(navigator.userAgent))?.[0] ?? [],
    )
    .join(", ");
