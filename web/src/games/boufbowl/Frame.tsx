import type { ComponentChildren } from "preact";
import { token } from "../../api/http";
import { useStore } from "../../lib/store";
import { PageTabs } from "../../ui/PageTabs";
import { useTitle } from "../../ui/useTitle";
import "./art/art.css";
import { HUB } from "./game";
import { boufbowlWords } from "./words";

/** The frame of each of Boufbowl's pages, outside a match. */
export function Frame({ title, children }: { title: string; children: ComponentChildren }) {
  const t = boufbowlWords().pages;
  const signedIn = Boolean(useStore(token));
  const tabs = [
    { href: HUB, text: t.play },
    ...(signedIn ? [{ href: `${HUB}/club`, text: t.club }] : []),
    { href: `${HUB}/rules`, text: t.rules },
    { href: "/tournaments", text: t.tournament },
  ];
  useTitle(title);
  return (
    <div class="page">
      <h1 class="sign bb-title">{title}</h1>
      <PageTabs label={t.name} tabs={tabs} />
      {children}
    </div>
  );
}
