import type { ComponentChildren } from "preact";
import { token } from "../../api/http";
import { address } from "../../lib/router";
import { useStore } from "../../lib/store";
import { useTitle } from "../../ui/useTitle";
import { ardoiseWords } from "./words";
// It words the refusals about players and the jail.
import "../../town/words";
import "./chalk/chalk.css";
import "./pages.css";

const FOR_MEMBERS = ["lounges", "duels", "rankings", "progress"] as const;
const FOR_ANYONE = ["rules", "units"] as const;

/** The frame of each of Ardoise's pages, outside a match. */
export function Frame({ title, children }: { title: string; children: ComponentChildren }) {
  const t = ardoiseWords().pages;
  const here = useStore(address).split(/[/?]/)[2] ?? "";
  const pages = [...(useStore(token) ? FOR_MEMBERS : []), ...FOR_ANYONE];
  useTitle(title);
  return (
    <div class="page">
      <h1 class="ar-title">{title}</h1>
      <nav class="ar-nav" aria-label={t.name}>
        <a href="/ardoise" aria-current={here ? undefined : "page"}>
          {t.play}
        </a>
        {pages.map((page) => (
          <a key={page} href={`/ardoise/${page}`} aria-current={page === here ? "page" : undefined}>
            {t[page]}
          </a>
        ))}
      </nav>
      {children}
    </div>
  );
}
