import type { ComponentChildren } from "preact";
import { useShared } from "../api/resource";
import { classes } from "../lib/classes";
import { address } from "../lib/router";
import { useStore } from "../lib/store";
import { Badge } from "../ui/Badge";
import { useTitle } from "../ui/useTitle";
import { unread } from "./state";
import { townWords } from "./words";
import "./town.css";

interface Props {
  title: string;
  /** The page shows its title in its own way. */
  unsigned?: boolean;
  wide?: boolean;
  children: ComponentChildren;
}

export function TownFrame({ title, unsigned, wide, children }: Props) {
  const t = townWords().nav;
  const here = useStore(address).split("?")[0];
  const counts = useShared(unread).data;
  useTitle(title);
  const links = [
    { href: "/town", text: t.town, count: counts && counts.private + counts.circle },
    { href: "/town/friends", text: t.friends, count: counts?.friend_requests },
    { href: "/town/mail", text: t.mail, count: counts?.mail },
    { href: "/town/shop", text: t.shop },
    { href: "/town/temple", text: t.temple, count: counts?.proposals },
    { href: "/tournaments", text: t.tournaments },
    { href: "/achievements", text: t.achievements },
  ];
  return (
    <div class={classes("page", !wide && "medium")}>
      <nav class="town-nav" aria-label={t.label}>
        {links.map(({ href, text, count }) => (
          <a key={href} href={href} aria-current={href === here ? "page" : undefined}>
            <span>
              {text} <Badge count={count} />
            </span>
          </a>
        ))}
      </nav>
      <h1 class={unsigned ? "unseen" : "sign"}>{title}</h1>
      {children}
    </div>
  );
}
