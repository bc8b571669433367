import { useState } from "preact/hooks";
import { PasswordField } from "../account/PasswordField";
import { me } from "../account/player";
import { answer, api } from "../api/http";
import { backoff } from "../api/retry";
import type { Schemas } from "../api/types";
import { Field } from "../ui/Field";
import { Form } from "../ui/forms";
import { staffWords } from "./words";
import "../account/account.css";

const LOOKS = 8;

/** A gateway can remember the session as it was for a few seconds. */
async function untilUnlocked(): Promise<void> {
  for (let looks = 0; looks < LOOKS; looks++) {
    await me.refresh();
    if (!me.state.value.data?.second_factor) return;
    await new Promise((resolve) => setTimeout(resolve, backoff(looks)));
  }
}

export function SecondFactor({ enrolled }: { enrolled: boolean }) {
  const t = staffWords().secondFactor;
  const [password, setPassword] = useState("");
  const [code, setCode] = useState("");
  const [enrolment, setEnrolment] = useState<Schemas["Enrolment"] | null>(null);
  const enrol = () => answer(api.POST("/v1/me/second-factor", { body: { password } }));
  const pass = () => answer(api.POST("/v1/sessions/current/second-factor", { body: { code } }));
  return (
    <section class="sheet stack second-factor">
      <h2>{t.title}</h2>
      {enrolled || enrolment ? (
        <Form key="code" submit={t.pass} act={() => pass().then(untilUnlocked)}>
          <p>{enrolment ? t.scan : t.ask}</p>
          {enrolment && (
            <>
              <img src={enrolment.qr_code} alt={t.picture} />
              <p class="secret">{enrolment.secret.replace(/(.{4})(?!$)/g, "$1 ")}</p>
              <a class="button quiet" href={enrolment.uri}>
                {t.openApp}
              </a>
            </>
          )}
          <Field
            label={t.code}
            hint={enrolment ? undefined : t.lost}
            required
            inputMode="numeric"
            autocomplete="one-time-code"
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </Form>
      ) : (
        <Form key="password" submit={t.begin} act={() => enrol().then(setEnrolment)}>
          <p>{t.why}</p>
          <PasswordField value={password} change={setPassword} />
        </Form>
      )}
    </section>
  );
}
