import { useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { useShared } from "../../api/resource";
import { formatWhen } from "../../i18n/format";
import { Act } from "../../ui/Act";
import { Choices } from "../../ui/Choices";
import { PagedList } from "../../ui/PagedList";
import { Face } from "../PersonLink";
import { markLetters, unread } from "../state";
import { TownFrame } from "../TownFrame";
import { nameOf, townWords } from "../words";
import { Compose } from "./Compose";
import { loadScribes, scribeOf, subjectOf } from "./fromGames";

const BOXES = ["inbox", "sent"] as const;

export default function MailPage() {
  const t = townWords().mail;
  const [box, setBox] = useState<(typeof BOXES)[number]>("inbox");
  const waiting = useShared(unread).data?.mail;

  async function load(page_token?: string) {
    const page = await answer(api.GET("/v1/letters", { params: { query: { box, page_token } } }));
    await loadScribes(page.letters);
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
          {box === "inbox" && Boolean(waiting) && (
            <Act look="quiet" act={() => markLetters().then(unread.refresh)}>
              {t.markAll}
            </Act>
          )}
          <Compose label={t.write} primary />
        </div>
        <PagedList key={`${box} ${waiting}`} load={load} empty={t.empty}>
          {(letter) => {
            const other = box === "inbox" ? letter.sender : letter.recipient;
            const scribe = scribeOf(letter);
            return (
              <li key={letter.letter_id}>
                <a class="entry" href={`/town/mail/${letter.letter_id}`}>
                  {other ? <Face person={other} /> : <span>{scribe && <scribe.Seal />}</span>}
                  <span>
                    <strong class="excerpt">{subjectOf(letter)}</strong>
                    <span class="excerpt small soft">
                      {other ? nameOf(other) : scribe?.sender(letter)} · {formatWhen(letter.at)}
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
