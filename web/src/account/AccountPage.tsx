import { answer, api } from "../api/http";
import { useResource, useShared } from "../api/resource";
import { Await } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { Bots } from "./Bots";
import { Credentials } from "./Credentials";
import { OwnData } from "./OwnData";
import { me } from "./player";
import { Sessions } from "./Sessions";
import { accountWords } from "./words";
import "./account.css";

export default function AccountPage() {
  const t = accountWords();
  useTitle(t.title);
  const player = useShared(me);
  const open = useResource("", () => answer(api.GET("/v1/me/sessions")));
  return (
    <div class="page medium">
      <h1 class="sign">{t.title}</h1>
      <Await of={player}>
        {({ name }) => (
          <Await of={open}>
            {({ sessions, recovery_codes }) => (
              <>
                <Credentials name={name} codesLeft={recovery_codes} changed={open.refresh} />
                <Sessions sessions={sessions} changed={open.refresh} />
                <Bots />
                <OwnData />
              </>
            )}
          </Await>
        )}
      </Await>
    </div>
  );
}
