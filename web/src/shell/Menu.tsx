import { useEffect, useRef, useState } from "preact/hooks";
import { levelName } from "../account/Level";
import { me, signOut } from "../account/player";
import { token } from "../api/http";
import { useShared } from "../api/resource";
import { useAction } from "../api/useAction";
import { words } from "../i18n/words";
import { useStore } from "../lib/store";
import { personal, town, unread } from "../town/state";
import { Avatar } from "../ui/Avatar";
import { Badge, badgeText } from "../ui/Badge";
import { Choices } from "../ui/Choices";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/states";
import { LanguageChoices } from "./LanguageChoices";
import { Navigation } from "./Navigation";
import { THEMES, theme } from "./theme";

export function Menu() {
  const [open, setOpen] = useState(false);
  const waiting = personal(useShared(unread).data);
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!open) return;
    const onClick = (event: MouseEvent) => {
      const inside = root.current && event.composedPath().includes(root.current);
      if (!inside || (event.target instanceof Element && event.target.closest("a"))) setOpen(false);
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      setOpen(false);
      root.current?.querySelector("button")?.focus();
    };
    addEventListener("click", onClick);
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("click", onClick);
      removeEventListener("keydown", onKey);
    };
  }, [open]);

  return (
    <div ref={root}>
      <button
        type="button"
        class="tool"
        aria-label={`${words().shell.menu} ${badgeText(waiting)}`.trim()}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name="menu" />
        <Badge count={waiting} />
      </button>
      {open && <MenuSheet close={() => setOpen(false)} />}
    </div>
  );
}

function MenuSheet({ close }: { close(): void }) {
  const t = words().shell;
  const player = useShared(me).data;
  const outfit = useShared(town).data?.outfit;
  const signedIn = Boolean(useStore(token));
  const action = useAction();
  return (
    <div class="menu sheet stack">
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
