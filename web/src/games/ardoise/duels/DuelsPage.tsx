import { useState } from "preact/hooks";
import { wallet } from "../../../account/player";
import { answer, api } from "../../../api/http";
import { useResource, useShared } from "../../../api/resource";
import { whole } from "../../../api/types";
import { useRequestId } from "../../../api/useRequestId";
import { formatDuration } from "../../../i18n/format";
import { navigate } from "../../../lib/router";
import { ChoosePlayer } from "../../../town/ChoosePlayer";
import { Field } from "../../../ui/Field";
import { PagedList } from "../../../ui/PagedList";
import { Await } from "../../../ui/states";
import { Frame } from "../Frame";
import { duelAddress, useRules } from "../game";
import type { Duel, Ruleset } from "../types";
import { ardoiseWords } from "../words";
import { DuelCard } from "./DuelCard";

async function load(page_token?: string) {
  const page = await answer(api.GET("/v1/ardoise/duels", { params: { query: { page_token } } }));
  return { items: page.duels.map(whole), next: page.next_page_token };
}

export default function DuelsPage() {
  const t = ardoiseWords();
  const latest = useResource("duels", load, { news: ["ardoise"], pollMs: () => 20_000 });
  const line = (duel: Duel) => (
    <li key={duel.duel_id}>
      <DuelCard duel={duel} changed={latest.refresh} />
    </li>
  );
  return (
    <Frame title={t.pages.duels}>
      <div class="ar-columns">
        <section class="sheet stack">
          <h2>{t.duels.yours}</h2>
          <Await of={latest}>
            {({ items, next }) => (
              <>
                {items.length === 0 ? (
                  <p class="empty">{t.duels.none}</p>
                ) : (
                  <ul class="lines bare-list">{items.map(line)}</ul>
                )}
                {next && (
                  <PagedList key={next} load={load} empty="" pageToken={next}>
                    {line}
                  </PagedList>
                )}
              </>
            )}
          </Await>
        </section>
        <section class="sheet stack">
          <h2>{t.duels.challenge}</h2>
          <Await of={useRules()}>{(rules) => <Challenge rules={rules.duel} />}</Await>
        </section>
      </div>
    </Frame>
  );
}

function Challenge({ rules }: { rules: Ruleset["duel"] }) {
  const t = ardoiseWords().duels;
  const credits = useShared(wallet).data?.balances.credits ?? 0;
  const [typed, setTyped] = useState("0");
  const withId = useRequestId();
  const stake = Number(typed);
  const challenge = ({ account_id }: { account_id: string }) =>
    withId(`${account_id} ${stake}`, (id) =>
      answer(api.POST("/v1/ardoise/duels", { body: { id, account_id, stake } })),
    ).then((duel) => navigate(duelAddress(duel.duel_id)));
  return (
    <>
      <p class="soft">{t.explained(formatDuration(rules.play_ms))}</p>
      <Field
        label={t.stake}
        hint={t.stakeHint(credits, rules.max_stake)}
        name="stake"
        inputMode="numeric"
        maxLength={7}
        value={typed}
        onInput={(event) => {
          event.currentTarget.value = event.currentTarget.value.replace(/\D/g, "");
          setTyped(event.currentTarget.value);
        }}
      />
      <ChoosePlayer label={t.send} choose={challenge} />
    </>
  );
}
