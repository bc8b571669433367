import type { ComponentChildren } from "preact";
import { token } from "../../api/http";
import { useStore } from "../../lib/store";
import { PageTabs } from "../../ui/PageTabs";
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
  const pages = [...(useStore(token) ? FOR_MEMBERS : []), ...FOR_ANYONE];
  const tabs = pages.map((page) => ({ href: `/ardoise/${page}`, text: t[page] }));
  useTitle(title);
  return (
    <div class="page">
      <h1 class="ar-title">{title}</h1>
      <PageTabs label={t.name} tabs={[{ href: "/ardoise", text: t.play }, ...tabs]} />
      {children}
    </div>
  );
}
