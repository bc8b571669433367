import { useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import type { Schemas } from "../../api/types";
import { useAction } from "../../api/useAction";
import { gameName, stalls } from "../../games/registry";
import { Console } from "../../staff/Console";
import { Choices } from "../../ui/Choices";
import { Await, Problem } from "../../ui/states";
import { TextBox } from "../../ui/TextBox";
import { townWords } from "../words";
import "./rulesets.css";

type Ruleset = Schemas["Ruleset"];

const ROUTE = "/v1/staff/rulesets/{ruleset}";
const RULESETS = ["town", ...stalls.map((stall) => stall.game)];
const MAX_TEXT = 14_000;

export default function RulesetsPage() {
  const t = townWords().rulesets;
  const [name, setName] = useState("town");
  return (
    <Console title={t.title}>
      <div class="ruleset-names">
        <Choices
          label={t.title}
          choices={RULESETS}
          chosen={name}
          name={(each) => (each === "town" ? t.town : gameName(each))}
          choose={setName}
        />
      </div>
      {/* Each stays drawn, so that a look at the other loses no edit. */}
      {RULESETS.map((each) => (
        <div key={each} hidden={each !== name}>
          <Stored ruleset={each} />
        </div>
      ))}
    </Console>
  );
}

function Stored({ ruleset }: { ruleset: string }) {
  const found = useResource(ruleset, () =>
    answer(api.GET(ROUTE, { params: { path: { ruleset } } })),
  );
  return <Await of={found}>{(first) => <Editor first={first} />}</Await>;
}

function Editor({ first }: { first: Ruleset }) {
  const t = townWords().rulesets;
  const [stored, setStored] = useState(first);
  const [text, setText] = useState(first.text);
  const [checked, setChecked] = useState<Ruleset | null>(null);
  const { busy, error, run } = useAction();

  function put(wanted: string, check_only: boolean) {
    const body = { text: wanted, revision: stored.revision, check_only };
    return answer(api.PUT(ROUTE, { params: { path: { ruleset: first.ruleset } }, body }));
  }

  async function check(wanted: string) {
    const result = await put(wanted, true);
    setText(result.text);
    setChecked(result);
  }

  async function apply() {
    setStored(await put(text, false));
    setChecked(null);
  }

  const isEdited = text !== stored.text;
  const changes = isEdited && checked?.text === text ? checked.changes : null;
  return (
    <div class="sheet stack ruleset">
      <p class="small soft">{t.hint}</p>
      <TextBox label={t.text} value={text} change={setText} max={MAX_TEXT} rows={20} />
      <Problem error={error} />
      <p role="status">
        {changes && t.checked(changes.length)}
        {!isEdited && (stored.replaced ? t.inForce(stored.revision) : t.own)}
      </p>
      <ul class="lines wrapping bare-list">
        {changes?.map(({ path, before, after }) => (
          <li key={path}>
            <code>{path}</code>
            <span>
              {before || "—"} → <strong>{after || "—"}</strong>
            </span>
          </li>
        ))}
      </ul>
      <div class="row">
        {isEdited && (
          <button
            type="button"
            class="button primary"
            aria-disabled={busy}
            onClick={() => run(changes ? apply : () => check(text))}
          >
            {changes ? t.apply : t.check}
          </button>
        )}
        {stored.replaced && (
          <button type="button" class="button quiet" onClick={() => run(() => check(""))}>
            {t.restore}
          </button>
        )}
      </div>
    </div>
  );
}
