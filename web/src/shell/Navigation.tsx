import { token } from "../api/http";
import { stalls } from "../games/registry";
import { say } from "../i18n/language";
import { words } from "../i18n/words";
import { address } from "../lib/router";
import { useStore } from "../lib/store";

/** `wide` is the masthead's, which only a wide window shows. */
export function Navigation({ label, wide }: { label: string; wide?: boolean }) {
  const t = words().shell;
  const here = `${useStore(address).split("?")[0]}/`;
  const links = stalls.map(({ game, name }) => ({ href: `/${game}`, text: say(name) }));
  if (useStore(token))
    links.push({ href: "/town", text: t.town }, { href: "/tournaments", text: t.tournaments });
  return (
    <nav class={wide ? "wide-nav" : undefined} aria-label={label}>
      {links.map(({ href, text }) => (
        <a key={href} href={href} aria-current={here.startsWith(`${href}/`) || undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}
