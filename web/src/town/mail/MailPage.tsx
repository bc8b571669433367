import { useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { useShared } from "../../api/resource";
import { Choices } from "../../ui/Choices";
import { PagedList } from "../../ui/PagedList";
import { formatWhen } from "../chat/LineView";
import { Face } from "../PersonLink";
import { unread } from "../state";
import { TownFrame } from "../TownFrame";
import { nameOf, townWords } from "../words";
import { Compose } from "./Compose";

const BOXES = ["inbox", "sent"] as const;

export default function MailPage() {
  const t = townWords().mail;
  const [box, setBox] = useState<(typeof BOXES)[number]>("inbox");
  const waiting = useShared(unread).data?.mail;

  async function load(page_token?: string) {
    const page = await answer(api.GET("/v1/letters", { params: { query: { box, page_token } } }));
    return { items: page.letters, next: page.next_page_token };
  }

  return (
    <TownFrame title={t.title}>
      <div class="sheet stack">
        <div class="row apart">
          <Choices
            label={t.box}
            choices={BOXES}
            chosen={box}
            name={(each) => t.boxes[each]}
            choose={setBox}
          />
          <Compose label={t.write} primary />
        </div>
        <PagedList key={`${box} ${waiting}`} load={load} empty={t.empty}>
          {(letter) => {
            const other = box === "inbox" ? letter.sender : letter.recipient;
            return (
              <li key={letter.letter_id}>
                <a class="entry" href={`/town/mail/${letter.letter_id}`}>
                  {other && <Face person={other} />}
                  <span>
                    <strong class="excerpt">{letter.subject}</strong>
                    <span class="excerpt small soft">
                      {nameOf(other)} · {formatWhen(letter.at)}
                    </span>
                  </span>
                  {letter.unread && <span class="tag bad">{t.unread}</span>}
                </a>
              </li>
            );
          }}
        </PagedList>
      </div>
    </TownFrame>
  );
}
