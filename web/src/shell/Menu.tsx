import { levelName } from "../account/Level";
import { me, signOut } from "../account/player";
import { token } from "../api/http";
import { useShared } from "../api/resource";
import { useAction } from "../api/useAction";
import { words } from "../i18n/words";
import { useStore } from "../lib/store";
import { town } from "../town/state";
import { Avatar } from "../ui/Avatar";
import { Choices } from "../ui/Choices";
import { Icon } from "../ui/Icon";
import { Popover } from "../ui/Popover";
import { Problem } from "../ui/states";
import { LanguageChoices } from "./LanguageChoices";
import { Navigation } from "./Navigation";
import { THEMES, theme } from "./theme";

export function Menu() {
  return (
    <Popover label={words().shell.menu} face={<Icon name="menu" />}>
      {(close) => <MenuSheet close={close} />}
    </Popover>
  );
}

function MenuSheet({ close }: { close(): void }) {
  const t = words().shell;
  const player = useShared(me).data;
  const outfit = useShared(town).data?.outfit;
  const signedIn = Boolean(useStore(token));
  const action = useAction();
  return (
    <div class="popover menu sheet stack">
      {player && (
        <a class="person" href={`/players/${player.account_id}`}>
          <Avatar name={player.name} outfit={outfit} />
          <span>
            <strong>{player.name}</strong>
            <span class="soft small">{levelName(player)}</span>
          </span>
        </a>
      )}
      <Navigation label={t.menu} />
      {player && (
        <nav aria-label={words().account.own}>
          <a href="/town/friends">{t.friends}</a>
          <a href="/history">{words().history.title}</a>
          <a href="/wallet">{words().wallet.title}</a>
          <a href="/account">{words().account.own}</a>
          {player.roles.length > 1 && <a href="/staff">{words().account.console}</a>}
        </nav>
      )}
      <LanguageChoices />
      <Choices
        label={t.theme}
        choices={THEMES}
        chosen={useStore(theme)}
        name={(choice) => t.themes[choice]}
        choose={(choice) => theme.set(choice)}
      />
      <Problem error={action.error} />
      {signedIn && (
        <button
          type="button"
          class="button"
          onClick={() => action.run(() => signOut().then(close))}
        >
          {words().account.signOut}
        </button>
      )}
    </div>
  );
}
