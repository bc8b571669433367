import { useEffect, useState } from "preact/hooks";
import { token } from "../api/http";
import { Refused } from "../api/refused";
import { useAction } from "../api/useAction";
import { wordRefusal } from "../i18n/refusals";
import { words } from "../i18n/words";
import { navigate } from "../lib/router";
import { useStore } from "../lib/store";
import { Field } from "../ui/Field";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";

interface Props {
  kind: "signUp" | "signIn";
  submit(name: string, password: string): Promise<{ token: string }>;
}

/** Where the visitor was going. Only a path of this site is followed. */
function destination(): string {
  const next = new URLSearchParams(location.search).get("next") ?? "";
  return /^\/[\w-][\w/-]*(\?.*)?$/.test(next) ? next : "/";
}

export function AccountForm({ kind, submit }: Props) {
  const t = words().account;
  const isNew = kind === "signUp";
  useTitle(t[kind].title);
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [revealed, setRevealed] = useState(false);
  const { busy, error, run } = useAction();

  const invitation = destination().includes("/campaigns/")
    ? t.summoned
    : destination().includes("/tables/")
      ? t.invited
      : null;

  const session = useStore(token);
  useEffect(() => {
    if (session) navigate(destination(), { replace: true });
  }, [session]);

  const problemWith = (field: string) =>
    error instanceof Refused && error.reason.startsWith(field) ? wordRefusal(error) : undefined;
  const nameProblem = problemWith("NAME_");
  const passwordProblem = problemWith("PASSWORD_");

  function onSubmit(event: Event) {
    event.preventDefault();
    void run(async () => token.set((await submit(name.trim(), password)).token));
  }

  return (
    <div class="page narrow">
      <form class="sheet awning stack" onSubmit={onSubmit}>
        <h1>{t[kind].title}</h1>
        <p class="soft">{invitation ?? t[kind].lead}</p>
        <Field
          label={t.name}
          hint={isNew ? t.nameHint : undefined}
          problem={nameProblem}
          name="name"
          required
          autocomplete="username"
          autocapitalize="words"
          spellcheck={false}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Field
          label={t.password}
          hint={isNew ? t.passwordHint : undefined}
          problem={passwordProblem}
          name="password"
          {...(revealed ? { type: "text" } : { type: "password" })}
          required
          autocomplete={isNew ? "new-password" : "current-password"}
          value={password}
          onInput={(event) => setPassword(event.currentTarget.value)}
        />
        <label class="row small">
          <input type="checkbox" checked={revealed} onChange={() => setRevealed(!revealed)} />
          {t.reveal}
        </label>
        {!nameProblem && !passwordProblem && <Problem error={error} />}
        <button type="submit" class="button primary large" aria-disabled={busy}>
          {t[kind].submit}
        </button>
        <a class="button quiet" href={(isNew ? "/sign-in" : "/sign-up") + location.search}>
          {t[kind].other}
        </a>
        {!isNew && (
          <a class="button quiet" href={`/recover${location.search}`}>
            {t.forgotten}
          </a>
        )}
      </form>
    </div>
  );
}
