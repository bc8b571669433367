import { useState } from "preact/hooks";
import { useShared } from "../../api/resource";
import { address } from "../../lib/router";
import { Badge } from "../../ui/Badge";
import { Choices } from "../../ui/Choices";
import { unread } from "../state";
import { townWords } from "../words";
import { Channel } from "./Channel";
import { Conversations } from "./Conversations";

const TABS = ["place", "circle", "private"] as const;

export function Talk({ place }: { place: string }) {
  const t = townWords().chat;
  const asked = TABS.find((each) => address.value.endsWith(`talk=${each}`));
  const [tab, setTab] = useState(asked ?? "place");
  const counts = useShared(unread).data;
  return (
    <section class="talk sheet" aria-label={t.title}>
      <Choices
        label={t.title}
        choices={TABS}
        chosen={tab}
        choose={setTab}
        name={(each) => (
          <>
            {t.tabs[each]}{" "}
            {(each !== tab || each === "private") && <Badge count={counts?.[each]} />}
          </>
        )}
      />
      {tab === "private" ? (
        <Conversations />
      ) : (
        <Channel key={tab === "place" ? place : tab} channel={tab} empty={t.empty[tab]} />
      )}
    </section>
  );
}
