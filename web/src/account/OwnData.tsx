import { useState } from "preact/hooks";
import { answer, api, token } from "../api/http";
import { useAction } from "../api/useAction";
import { download } from "../lib/download";
import { navigate } from "../lib/router";
import { DialogButton, Form } from "../ui/forms";
import { Problem } from "../ui/states";
import { PasswordField } from "./PasswordField";
import { returning } from "./player";
import { Setting } from "./Setting";
import { accountWords } from "./words";

async function exportAll(): Promise<void> {
  const sections: Record<string, unknown[]> = {};
  let page_token: string | undefined;
  do {
    const page = await answer(api.GET("/v1/me/export", { params: { query: { page_token } } }));
    sections[page.section] = (sections[page.section] ?? []).concat(page.rows);
    page_token = page.next_page_token;
  } while (page_token);
  download("kermesse-account.json", JSON.stringify(sections, null, 2), "application/json");
}

export function OwnData() {
  const t = accountWords();
  const { busy, error, run } = useAction();
  return (
    <section class="sheet stack">
      <h2>{t.data}</h2>
      <Problem error={error} />
      <ul class="lines bare-list">
        <Setting name={t.sanctions.title} note={t.sanctions.about}>
          <a class="button" href="/account/sanctions">
            {t.sanctions.open}
          </a>
        </Setting>
        <Setting name={t.export.title} note={busy ? t.export.busy : t.export.about}>
          <button type="button" class="button" aria-disabled={busy} onClick={() => run(exportAll)}>
            {t.export.submit}
          </button>
        </Setting>
        <Setting name={t.deletion.title} note={t.deletion.about}>
          <DialogButton label={t.deletion.open}>{() => <Deletion />}</DialogButton>
        </Setting>
      </ul>
    </section>
  );
}

function Deletion() {
  const t = accountWords().deletion;
  const [password, setPassword] = useState("");

  async function remove() {
    await answer(api.POST("/v1/me/deletion", { body: { password } }));
    returning.set("no");
    navigate("/");
    token.set("");
  }

  return (
    <Form submit={t.submit} act={remove}>
      <p>{t.lost}</p>
      <p class="small soft">{t.kept}</p>
      <PasswordField value={password} change={setPassword} />
    </Form>
  );
}
