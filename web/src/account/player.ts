import { answer, api, token } from "../api/http";
import { Resource } from "../api/resource";
import { whole } from "../api/types";
import { navigate } from "../lib/router";
import { oneOf, saved } from "../lib/saved";
import { latestTicket } from "../seating/ticket";

const SLOWLY = () => 30_000;

export const me = new Resource(() => answer(api.GET("/v1/me")), { news: ["me"], pollMs: SLOWLY });

export const wallet = new Resource(() => answer(api.GET("/v1/wallet")).then(whole), {
  news: ["wallet", "ticket"],
  pollMs: SLOWLY,
});

/** Whether anyone has signed in on this device, and so would rather sign in than sign up. */
export const returning = saved("returning", oneOf(["yes", "no"], "no"));

/** Keeps what belongs to the signed-in player loaded, and drops it when the session changes. */
export function followSession(): void {
  const restart = () => {
    if (token.value) returning.set("yes");
    for (const resource of [me, wallet, latestTicket]) {
      resource.stop();
      if (token.value) resource.start();
    }
  };
  restart();
  token.subscribe(restart);
}

export async function signOut(): Promise<void> {
  // First, or the socket's closing would send the player from a private page to the sign-in form.
  navigate("/");
  await answer(api.DELETE("/v1/sessions/current"));
  token.set("");
}
