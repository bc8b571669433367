export type Params = Record<string, unknown>;

/** The server's "no": a stable reason, which the client words in the player's language. */
export class Refused extends Error {
  constructor(
    readonly reason: string,
    readonly params: Params = {},
  ) {
    super(reason);
  }

  static from(problem: unknown): Refused {
    const { reason, params } = (problem ?? {}) as { reason?: string; params?: Params };
    // A proxy's error page has no reason.
    return new Refused(reason ?? "UNAVAILABLE", params ?? {});
  }
}

/** Whether the very same request may succeed in a moment. */
export function isPassing(error: unknown): boolean {
  const passing = ["NO_CONNECTION", "UNAVAILABLE", "BUSY", "RATE_LIMITED"];
  return error instanceof Refused && passing.includes(error.reason);
}
