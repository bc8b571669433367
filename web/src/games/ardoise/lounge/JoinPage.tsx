import { useState } from "preact/hooks";
import { answer, api, token } from "../../../api/http";
import { isPassing, Refused } from "../../../api/refused";
import { useResource } from "../../../api/resource";
import type { Schemas } from "../../../api/types";
import { words } from "../../../i18n/words";
import { navigate } from "../../../lib/router";
import { useStore } from "../../../lib/store";
import type { PageProps } from "../../../shell/routes";
import { Field } from "../../../ui/Field";
import { Form } from "../../../ui/forms";
import { Loading, Problem } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { matchAddress } from "../../addresses";
import { comeAsGuest, recallGuest, rememberGuest } from "../guests";
import type { View } from "../types";
import { ardoiseWords } from "../words";
import { CodeForm, findLounge } from "./CodeForm";
import { join } from "./joining";
import "../../../town/words";
import "../chalk/chalk.css";
import "./lounge.css";

/** A member is asked to take his seat again, which he keeps if he has it. */
async function hasSeat(match_id: string): Promise<boolean> {
  if (token.value || !recallGuest(match_id)) return false;
  try {
    const match = await answer(
      api.GET("/v1/matches/{match_id}", { params: { path: { match_id } } }),
    );
    return (match.view as View).lounge?.gone !== "left";
  } catch (error) {
    if (isPassing(error)) throw error;
    return false;
  }
}

export default function JoinPage({ id }: PageProps) {
  const t = ardoiseWords().lounge;
  useTitle(t.join);
  return (
    <div class="page narrow">
      <div class="sheet awning stack">
        <h1 class="centred">{t.join}</h1>
        {id ? <Door code={id} /> : <CodeForm />}
      </div>
    </div>
  );
}

function Door({ code }: { code: string }) {
  const { data, error } = useResource(code, async () => {
    const lounge = await findLounge(code);
    if (await hasSeat(lounge.match_id)) navigate(matchAddress(lounge.match_id), { replace: true });
    else if (lounge.over) throw new Refused("LOUNGE_OVER");
    return lounge;
  });
  if (data) return <Entry lounge={data} />;
  if (!error) return <Loading />;
  return (
    <>
      <Problem error={error} />
      <CodeForm />
    </>
  );
}

function Entry({ lounge }: { lounge: Schemas["Lounge"] }) {
  const t = ardoiseWords();
  const isMember = Boolean(useStore(token));
  const [name, setName] = useState("");
  const [named, setNamed] = useState(true);
  // A second try under the same name may be the repeat of one that got its seat.
  const [cameAs, setCameAs] = useState<string>();

  async function enter() {
    if (!isMember && cameAs !== name) await comeAsGuest(name).then(() => setCameAs(name));
    await join(lounge.code, named);
    if (!isMember) rememberGuest(lounge.match_id, false);
    navigate(matchAddress(lounge.match_id), { replace: true });
  }

  return (
    <>
      <p class="centred typed">
        {t.lounge.hostedBy(lounge.title || t.modes.lounge.name, lounge.host_name)}
      </p>
      {isMember || lounge.guests ? (
        <Form submit={t.lounge.takeSeat} act={enter}>
          {!isMember && (
            <>
              <Field
                label={t.lounge.yourName}
                hint={t.lounge.nameHint}
                name="name"
                value={name}
                required
                maxLength={24}
                autocomplete="off"
                onInput={(event) => setName(event.currentTarget.value)}
              />
              <label class="ar-check">
                <input type="checkbox" checked={named} onChange={() => setNamed(!named)} />
                {t.lounge.showName}
              </label>
            </>
          )}
        </Form>
      ) : (
        <p class="notice">{t.refusals.MEMBERS_ONLY}</p>
      )}
      {!isMember && (
        <a class="button quiet" href={`/sign-in?next=/join/${lounge.code}`}>
          {words().account.signUp.other}
        </a>
      )}
    </>
  );
}
