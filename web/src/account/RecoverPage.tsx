import { useState } from "preact/hooks";
import { answer, api } from "../api/http";
import { useRequestId } from "../api/useRequestId";
import { words } from "../i18n/words";
import { Field } from "../ui/Field";
import { Form } from "../ui/forms";
import { useTitle } from "../ui/useTitle";
import { PasswordField } from "./PasswordField";
import { accountWords } from "./words";

export default function RecoverPage() {
  const t = accountWords().recover;
  useTitle(t.title);
  const [name, setName] = useState("");
  const [code, setCode] = useState("");
  const [new_password, setPassword] = useState("");
  const [done, setDone] = useState(false);
  const withId = useRequestId();

  async function recover() {
    await withId(name + code + new_password, (id) =>
      answer(api.POST("/v1/recoveries", { body: { id, name, code, new_password } })),
    );
    setDone(true);
  }

  return (
    <div class="page narrow">
      <div class="sheet awning stack">
        <h1>{t.title}</h1>
        <p class={done ? undefined : "soft"} role="status">
          {done ? t.done : t.lead}
        </p>
        {!done && (
          <Form submit={t.submit} act={recover}>
            <Field
              label={words().account.name}
              required
              autocomplete="username"
              spellcheck={false}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
            <Field
              label={t.code}
              placeholder="XXXX-XXXX-XXXX-XXXX"
              required
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              value={code}
              onInput={(event) => setCode(event.currentTarget.value)}
            />
            <PasswordField isNew value={new_password} change={setPassword} />
          </Form>
        )}
        <a class={done ? "button primary" : "button quiet"} href={`/sign-in${location.search}`}>
          {words().account.signIn.submit}
        </a>
      </div>
    </div>
  );
}
