import createClient from "openapi-fetch";
import { saved } from "../lib/saved";
import { Refused } from "./refused";
import { backoff } from "./retry";
import type { paths } from "./schema";

const TRIES = 3;
const TIMEOUT_MS = 10_000;

/** Empty when signed out. */
export const token = saved<string>("token", (text) => text ?? "");

/** Of someone with no account, in a lounge or a trial run. A member's token goes before it. */
export const guestToken = saved<string>("guest", (text) => text ?? "");

export const heldToken = () => (token.value ? token : guestToken);

/** Every request of the API is safe to repeat, so a lost or unserved one is sent again. */
async function send(request: Request): Promise<Response> {
  const held = heldToken();
  const sentWith = held.value;
  if (sentWith) request.headers.set("Authorization", `Bearer ${sentWith}`);
  for (let tries = 1; ; tries++) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(request.clone(), { signal }).catch(() => null);
    if (response?.status === 401 && held.value === sentWith) held.set("");
    if (response && (response.status !== 503 || tries === TRIES)) return response;
    if (tries === TRIES) throw new Refused("NO_CONNECTION");
    await new Promise((resolve) => setTimeout(resolve, backoff(tries - 1)));
  }
}

export const api = createClient<paths>({ fetch: send });

/** The answer to a call of `api`, or a thrown `Refused`. */
export async function answer<T>(call: Promise<{ data?: T; error?: unknown }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw Refused.from(error);
  return data;
}
