import { useState } from "preact/hooks";
import { useResource } from "../api/resource";
import { Field } from "../ui/Field";
import { Select } from "../ui/Select";
import { Acts, actionName, type Filter, readLog } from "./Acts";
import { Console } from "./Console";
import { holds } from "./desks";
import { staffWords } from "./words";

export default function LogPage() {
  return (
    <Console title={staffWords().desks.log}>
      <Log />
    </Console>
  );
}

function Log() {
  const t = staffWords().log;
  const [draft, setDraft] = useState<Filter>({});
  const [asked, setAsked] = useState({ filter: draft, times: 0 });
  const actions = useResource("", () => readLog({ page_size: 1 })).data?.actions ?? [];
  const typed = (key: keyof Filter) => (event: { currentTarget: { value: string } }) =>
    setDraft({ ...draft, [key]: event.currentTarget.value });

  function onSubmit(event: Event) {
    event.preventDefault();
    setAsked({ filter: draft, times: asked.times + 1 });
  }

  return (
    <>
      <form class="sheet stack" onSubmit={onSubmit}>
        <p class="small soft">{holds("support") ? t.everyones : t.own}</p>
        <div class="filters">
          {holds("support") && (
            <Field label={t.member} value={draft.member ?? ""} onInput={typed("member")} />
          )}
          <Field label={t.target} value={draft.target ?? ""} onInput={typed("target")} />
          <Select
            label={t.action}
            options={["", ...actions]}
            chosen={draft.action ?? ""}
            name={(action) => (action ? actionName(action) : t.anyAction)}
            choose={(action) => setDraft({ ...draft, action })}
          />
        </div>
        <div>
          <button type="submit" class="button">
            {staffWords().find}
          </button>
        </div>
      </form>
      <section class="sheet stack">
        <Acts key={asked.times} filter={asked.filter} />
      </section>
    </>
  );
}
