/** A growing, random delay in milliseconds, so that clients cut off together return apart. */
export function backoff(failures: number): number {
  const ceiling = Math.min(400 * 2 ** failures, 10_000);
  return ceiling * (0.5 + Math.random() / 2);
}

/** Names a request so that it can be repeated. `randomUUID` is missing on plain HTTP. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
