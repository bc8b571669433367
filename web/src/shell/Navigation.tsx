import { token } from "../api/http";
import { useShared } from "../api/resource";
import { words } from "../i18n/words";
import { address } from "../lib/router";
import { useStore } from "../lib/store";
import { personal, unread } from "../town/state";
import { Badge } from "../ui/Badge";

/** In the masthead, where room is short, it is `wide`: the purse beside it leads to the wallet. */
export function Navigation({ label, wide }: { label: string; wide?: boolean }) {
  const t = words().shell;
  const here = useStore(address);
  const signedIn = Boolean(useStore(token));
  const waiting = personal(useShared(unread).data);
  const { home, wallet } = words();
  const filyas = [
    { href: "/filya/rules", text: t.rules },
    signedIn
      ? { href: "/filya/history", text: t.history }
      : { href: "/filya/lesson", text: t.lesson },
  ];
  // The other games' pages list their own rules and matches.
  const isAnotherGame = /^\/(ardoise|join|boufbowl|etherlords)/.test(here);
  const links = [
    { href: "/filya", text: home.filya.name },
    { href: "/ardoise", text: home.ardoise.name },
    { href: "/boufbowl", text: home.boufbowl.name },
    { href: "/etherlords", text: home.etherlords.name },
    ...(signedIn ? [{ href: "/town", text: t.town }] : []),
    ...((wide ? here.startsWith("/filya") : !isAnotherGame) ? filyas : []),
    ...(signedIn && !wide ? [{ href: "/wallet", text: wallet.title }] : []),
  ];
  return (
    <nav class={wide ? "wide-nav" : undefined} aria-label={label}>
      {links.map(({ href, text }) => (
        <a key={href} href={href} aria-current={href === here ? "page" : undefined}>
          <span>
            {text} {href === "/town" && <Badge count={waiting} />}
          </span>
        </a>
      ))}
    </nav>
  );
}
