import { address } from "../lib/router";
import { useStore } from "../lib/store";

interface Props {
  label: string;
  /** The first is the front page of the others. */
  tabs: { href: string; text: string }[];
}

/** The links between a game's pages. */
export function PageTabs({ label, tabs }: Props) {
  const here = useStore(address);
  const current = tabs.findLast(({ href }) => here.startsWith(href));
  return (
    <nav class="page-tabs" aria-label={label}>
      {tabs.map((tab) => (
        <a key={tab.href} href={tab.href} aria-current={tab === current ? "page" : undefined}>
          {tab.text}
        </a>
      ))}
    </nav>
  );
}
