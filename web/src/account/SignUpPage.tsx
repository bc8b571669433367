import { answer, api } from "../api/http";
import { useRequestId } from "../api/useRequestId";
import { AccountForm } from "./AccountForm";
import { device } from "./device";

export default function SignUpPage() {
  const withId = useRequestId();
  const signUp = (name: string, password: string) =>
    withId(name, (id) =>
      answer(api.POST("/v1/accounts", { body: { id, name, password, device: device() } })),
    );
  return <AccountForm kind="signUp" submit={signUp} />;
}
