import { token } from "../api/http";
import { words } from "../i18n/words";
import { address } from "../lib/router";
import { useStore } from "../lib/store";

export function Navigation({ label, class: className }: { label: string; class?: string }) {
  const t = words().shell;
  const here = useStore(address);
  const signedIn = Boolean(useStore(token));
  const links = [
    { href: "/filya", text: t.play },
    { href: "/filya/rules", text: t.rules },
    ...(signedIn
      ? [
          { href: "/filya/history", text: t.history },
          { href: "/wallet", text: words().wallet.title },
        ]
      : [{ href: "/filya/lesson", text: t.lesson }]),
  ];
  return (
    <nav class={className} aria-label={label}>
      {links.map(({ href, text }) => (
        <a key={href} href={href} aria-current={href === here ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}
