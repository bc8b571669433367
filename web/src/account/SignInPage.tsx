import { useState } from "preact/hooks";
import { answer, api } from "../api/http";
import { Refused } from "../api/refused";
import { Banned } from "../conduct/Banned";
import { AccountForm } from "./AccountForm";
import { device } from "./device";

export default function SignInPage() {
  const [banned, setBanned] = useState<{ name: string; password: string } | null>(null);

  async function signIn(name: string, password: string) {
    try {
      return await answer(api.POST("/v1/sessions", { body: { name, password, device: device() } }));
    } catch (error) {
      if (error instanceof Refused && error.reason === "BANNED") setBanned({ name, password });
      throw error;
    }
  }

  if (banned) return <Banned {...banned} back={() => setBanned(null)} />;
  return <AccountForm kind="signIn" submit={signIn} />;
}
