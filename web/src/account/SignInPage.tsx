import { answer, api } from "../api/http";
import { AccountForm } from "./AccountForm";

const signIn = (name: string, password: string) =>
  answer(api.POST("/v1/sessions", { body: { name, password } }));

export default function SignInPage() {
  return <AccountForm kind="signIn" submit={signIn} />;
}
