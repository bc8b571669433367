import { answer, api } from "../../api/http";
import { useShared } from "../../api/resource";
import { navigate } from "../../lib/router";
import { Badge } from "../../ui/Badge";
import { PagedList } from "../../ui/PagedList";
import { FindPlayer } from "../FindPlayer";
import { Face, messagesAddress } from "../PersonLink";
import { unread } from "../state";
import { nameOf, townWords } from "../words";
import { wordLine } from "./wording";

async function load(page_token?: string) {
  const page = await answer(api.GET("/v1/chats", { params: { query: { page_token } } }));
  return { items: page.conversations, next: page.next_page_token };
}

export function Conversations() {
  const t = townWords().chat;
  const waiting = useShared(unread).data?.private;
  return (
    <div class="log">
      <FindPlayer submit={t.write} found={(person) => navigate(messagesAddress(person))} />
      <PagedList key={waiting} load={load} empty={t.noConversations}>
        {({ other, latest, unread: count }) =>
          other && (
            <li key={other.account_id}>
              <a class="entry" href={messagesAddress(other)}>
                <Face person={other} />
                <span>
                  <strong class="excerpt">{nameOf(other)}</strong>
                  <span class="excerpt small soft">{latest && wordLine(latest)}</span>
                </span>
                <Badge count={count} />
              </a>
            </li>
          )
        }
      </PagedList>
    </div>
  );
}
