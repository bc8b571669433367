import { useState } from "preact/hooks";
import { answer, api } from "../api/http";
import { useRequestId } from "../api/useRequestId";
import { words } from "../i18n/words";
import { DialogButton, Form } from "../ui/forms";
import { NameField } from "./NameField";
import { PasswordField } from "./PasswordField";
import { me } from "./player";
import { Secret } from "./Secret";
import { Setting } from "./Setting";
import { accountWords } from "./words";

interface Props {
  name: string;
  codesLeft: number;
  changed(): unknown;
}

export function Credentials({ name, codesLeft, changed }: Props) {
  const t = accountWords();
  const [hasNewPassword, setHasNewPassword] = useState(false);
  return (
    <section class="sheet stack">
      <h2>{t.credentials}</h2>
      <ul class="lines bare-list">
        <Setting name={words().account.name} note={name}>
          <DialogButton label={t.name.change}>{(close) => <NameForm done={close} />}</DialogButton>
        </Setting>
        <Setting
          name={words().account.password}
          note={hasNewPassword ? t.password.changed : t.password.about}
        >
          <DialogButton label={t.password.change}>
            {(close) => (
              <PasswordForm
                done={() => {
                  close();
                  setHasNewPassword(true);
                  changed();
                }}
              />
            )}
          </DialogButton>
        </Setting>
        <Setting name={t.codes.title} note={codesLeft ? t.codes.left(codesLeft) : t.codes.none}>
          <DialogButton label={t.codes.make} title={t.codes.title}>
            {() => <CodesForm made={changed} />}
          </DialogButton>
        </Setting>
      </ul>
    </section>
  );
}

function NameForm({ done }: { done(): void }) {
  const t = accountWords().name;
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");

  async function rename() {
    await me.update(() =>
      answer(api.PUT("/v1/me/name", { body: { name: name.trim(), password } })),
    );
    done();
  }

  return (
    <Form submit={accountWords().confirm} act={rename}>
      <p>{t.about}</p>
      <NameField label={t.next} value={name} change={setName} />
      <PasswordField value={password} change={setPassword} />
    </Form>
  );
}

function PasswordForm({ done }: { done(): void }) {
  const [password, setPassword] = useState("");
  const [new_password, setNewPassword] = useState("");
  const withId = useRequestId();
  const change = () =>
    withId(new_password, (id) =>
      answer(api.PUT("/v1/me/password", { body: { id, password, new_password } })),
    ).then(done);
  return (
    <Form submit={accountWords().confirm} act={change}>
      <PasswordField value={password} change={setPassword} />
      <PasswordField isNew value={new_password} change={setNewPassword} />
    </Form>
  );
}

function CodesForm({ made }: { made(): unknown }) {
  const t = accountWords().codes;
  const [password, setPassword] = useState("");
  const [codes, setCodes] = useState("");
  const withId = useRequestId();

  async function make() {
    const fresh = await withId("", (id) =>
      answer(api.POST("/v1/me/recovery-codes", { body: { id, password } })),
    );
    setCodes(fresh.codes.join("\n"));
    made();
  }

  if (codes) return <Secret text={codes} file="kermesse-recovery-codes.txt" about={t.keep} />;
  return (
    <Form submit={accountWords().confirm} act={make}>
      <p>{t.about}</p>
      <PasswordField value={password} change={setPassword} />
    </Form>
  );
}
