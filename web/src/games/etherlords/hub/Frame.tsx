import type { ComponentChildren } from "preact";
import { PageTabs } from "../../../ui/PageTabs";
import { useTitle } from "../../../ui/useTitle";
import { etherlordsWords } from "../words";
import { hubWords } from "./words";
import "./hub.css";

export const HUB = "/etherlords";

interface Props {
  title: string;
  medium?: boolean;
  children: ComponentChildren;
}

/** The frame of each of Etherlords' pages, outside a campaign. */
export function Frame({ title, medium, children }: Props) {
  const t = hubWords().pages;
  const tabs = [
    { href: HUB, text: t.play },
    { href: `${HUB}/new`, text: t.create },
    { href: `${HUB}/rules`, text: t.rules },
  ];
  useTitle(title);
  return (
    <div class={medium ? "page medium" : "page"}>
      <h1 class="sign">{title}</h1>
      <PageTabs label={etherlordsWords().name} tabs={tabs} />
      {children}
    </div>
  );
}
