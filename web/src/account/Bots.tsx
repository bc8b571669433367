import { useState } from "preact/hooks";
import { answer, api } from "../api/http";
import { useResource } from "../api/resource";
import type { Schemas } from "../api/types";
import { useRequestId } from "../api/useRequestId";
import { Dialog } from "../ui/Dialog";
import { DialogButton, Form } from "../ui/forms";
import { Await } from "../ui/states";
import { NameField } from "./NameField";
import { PasswordField } from "./PasswordField";
import { Secret } from "./Secret";
import { Setting } from "./Setting";
import { accountWords } from "./words";

type BotKey = Schemas["BotKey"];

export function Bots() {
  const t = accountWords().bots;
  const own = useResource("", () => answer(api.GET("/v1/me/bots")));
  const [issued, setIssued] = useState<BotKey | null>(null);

  function show(key: BotKey) {
    setIssued(key);
    void own.refresh();
  }

  return (
    <section class="sheet stack bots">
      <h2>{t.title}</h2>
      <Await of={own}>
        {({ bots, max }) => (
          <>
            <p class="small soft">{t.about(max)}</p>
            {bots.length > 0 && (
              <ul class="lines bare-list">
                {bots.map((bot) => (
                  <Bot key={bot.person?.account_id} bot={bot} show={show} changed={own.refresh} />
                ))}
              </ul>
            )}
            {bots.length < max && (
              <div>
                <DialogButton label={t.create}>
                  {(close) => (
                    <NewBot
                      made={(key) => {
                        close();
                        show(key);
                      }}
                    />
                  )}
                </DialogButton>
              </div>
            )}
          </>
        )}
      </Await>
      {issued && (
        <Dialog title={t.keyOf(issued.name)} close={() => setIssued(null)}>
          <Secret text={issued.key} file="kermesse-bot-key.txt" about={t.keep} />
        </Dialog>
      )}
    </section>
  );
}

function NewBot({ made }: { made(key: BotKey): void }) {
  const [name, setName] = useState("");
  const withId = useRequestId();
  const create = () =>
    withId(name, (id) => answer(api.POST("/v1/me/bots", { body: { id, name: name.trim() } })));
  return (
    <Form submit={accountWords().confirm} act={() => create().then(made)}>
      <NameField label={accountWords().bots.name} value={name} change={setName} />
    </Form>
  );
}

interface BotProps {
  bot: Schemas["BotAccount"];
  show(key: BotKey): void;
  changed(): Promise<void>;
}

function Bot({ bot, show, changed }: BotProps) {
  const { bots: t, confirm } = accountWords();
  const params = { path: { account_id: bot.person?.account_id ?? "" } };
  const withId = useRequestId();
  const replace = () =>
    withId("", (id) => answer(api.POST("/v1/me/bots/{account_id}/key", { params, body: { id } })));
  const revoke = () => answer(api.DELETE("/v1/me/bots/{account_id}/key", { params }));
  const remove = (password: string) =>
    answer(api.POST("/v1/me/bots/{account_id}/deletion", { params, body: { password } }));
  return (
    <Setting name={bot.person?.name} note={bot.has_key ? t.hasKey : t.noKey}>
      <DialogButton label={t.replace}>
        {(close) => (
          <Form submit={confirm} act={() => replace().then(show).then(close)}>
            <p>{t.oldKeyStops}</p>
          </Form>
        )}
      </DialogButton>
      {bot.has_key && (
        <DialogButton label={t.revoke} quiet>
          {() => (
            <Form submit={confirm} act={() => revoke().then(changed)}>
              <p>{t.oldKeyStops}</p>
            </Form>
          )}
        </DialogButton>
      )}
      <DialogButton label={t.remove} quiet>
        {() => <Removal remove={(password) => remove(password).then(changed)} />}
      </DialogButton>
    </Setting>
  );
}

function Removal({ remove }: { remove(password: string): Promise<void> }) {
  const [password, setPassword] = useState("");
  return (
    <Form submit={accountWords().deletion.submit} act={() => remove(password)}>
      <p>{accountWords().bots.removal}</p>
      <PasswordField value={password} change={setPassword} />
    </Form>
  );
}
