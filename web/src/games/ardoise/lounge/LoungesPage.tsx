import { useState } from "preact/hooks";
import { answer, api } from "../../../api/http";
import { useRequestId } from "../../../api/useRequestId";
import { formatDuration, formatMoment } from "../../../i18n/format";
import { navigate } from "../../../lib/router";
import { Field } from "../../../ui/Field";
import { Form } from "../../../ui/forms";
import { PagedList } from "../../../ui/PagedList";
import { Select } from "../../../ui/Select";
import { Await } from "../../../ui/states";
import { matchAddress } from "../../addresses";
import { Frame } from "../Frame";
import { useRules } from "../game";
import type { Ruleset } from "../types";
import { ardoiseWords } from "../words";
import { CodeForm } from "./CodeForm";
import "./lounge.css";

async function load(page_token: string | undefined) {
  const page = await answer(api.GET("/v1/ardoise/lounges", { params: { query: { page_token } } }));
  return { items: page.lounges, next: page.next_page_token };
}

export default function LoungesPage() {
  const t = ardoiseWords();
  return (
    <Frame title={t.pages.lounges}>
      <div class="ar-columns">
        <section class="sheet stack">
          <h2>{t.lounge.open}</h2>
          <Await of={useRules()}>{(rules) => <Opening rules={rules.lounge} />}</Await>
        </section>
        <div class="stack">
          <section class="sheet stack">
            <h2>{t.lounge.join}</h2>
            <CodeForm />
          </section>
          <section class="sheet stack">
            <h2>{t.lounge.hosted}</h2>
            <PagedList load={load} empty={t.lounge.noneHosted}>
              {({ match_id, title, code, opened_at, over }) => (
                <li key={match_id}>
                  <div>
                    <a class="typed" href={matchAddress(match_id)}>
                      {title || code}
                    </a>
                    <p class="small soft">{formatMoment(opened_at)}</p>
                  </div>
                  <span class={over ? "tag" : "tag good"}>{over ? t.lounge.isOver : code}</span>
                </li>
              )}
            </PagedList>
          </section>
        </div>
      </div>
    </Frame>
  );
}

function Opening({ rules }: { rules: Ruleset["lounge"] }) {
  const t = ardoiseWords().lounge;
  const withId = useRequestId();
  const [body, setBody] = useState({
    title: "",
    guests: true,
    rounds: rules.rounds.default,
    shop_ms: rules.shop_ms.default,
    face_off_ms: rules.face_off_ms.default,
  });
  async function open() {
    const lounge = await withId(JSON.stringify(body), (id) =>
      answer(api.POST("/v1/ardoise/lounges", { body: { ...body, id } })),
    );
    navigate(matchAddress(lounge.match_id));
  }
  return (
    <Form submit={t.open} act={open}>
      <p class="soft">{t.explained(rules.min_players, rules.max_players)}</p>
      <Field
        label={t.title}
        name="title"
        value={body.title}
        maxLength={40}
        onInput={(event) => setBody({ ...body, title: event.currentTarget.value })}
      />
      {(["rounds", "shop_ms", "face_off_ms"] as const).map((field) => (
        <Select
          key={field}
          label={t.fields[field]}
          options={rules[field].choices}
          chosen={body[field]}
          name={field === "rounds" ? String : formatDuration}
          choose={(chosen) => setBody({ ...body, [field]: chosen })}
        />
      ))}
      <label class="ar-check">
        <input
          type="checkbox"
          checked={body.guests}
          onChange={() => setBody({ ...body, guests: !body.guests })}
        />
        {t.admitGuests}
      </label>
    </Form>
  );
}
