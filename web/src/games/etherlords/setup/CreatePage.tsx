import { useRef, useState } from "preact/hooks";
import { useAction } from "../../../api/useAction";
import { Choices } from "../../../ui/Choices";
import { Field } from "../../../ui/Field";
import { Await, Problem } from "../../../ui/states";
import { useCreate, useUsual } from "../hub/campaigns";
import { Frame } from "../hub/Frame";
import type { HeroName, Settings } from "../types";
import { Deadline, SettingField } from "./fields";
import { FOLDED, numbersOf, pathsOf, SETTINGS } from "./numbers";
import { OwnHeroes } from "./OwnHeroes";
import { type NumbersForm, useNumbers } from "./useNumbers";
import { type Draft, isCurrent, Workshop } from "./Workshop";
import { setupWords } from "./words";
import "./setup.css";

const MAX_NAME = 60;

export default function CreatePage() {
  return (
    <Frame title={setupWords().title} medium>
      <Await of={useUsual()}>{(usual) => <Form usual={usual} />}</Await>
    </Frame>
  );
}

function Form({ usual }: { usual: Settings }) {
  const t = setupWords();
  const [name, setName] = useState("");
  const [role, setRole] = useState<"plays" | "runs">("plays");
  const [heroes, setHeroes] = useState<HeroName[]>(["HC1"]);
  const [reach, setReach] = useState<"listed" | "link">("link");
  const [duels, setDuels] = useState(usual.duels);
  const [draft, setDraft] = useState<Draft>();
  const [lacks, setLacks] = useState<"name" | "consent">();
  const numbers = useNumbers(usual);
  const element = useRef<HTMLFormElement>(null);
  const create = useCreate();
  const { busy, error, run } = useAction();
  const mapping = useAction();
  const map = role === "runs" && draft && isCurrent(draft, numbers) ? draft : undefined;

  function onSubmit(event: Event) {
    event.preventDefault();
    if (mapping.busy) return;
    const lacking = !name.trim() ? "name" : map && !map.isAccepted ? "consent" : undefined;
    setLacks(lacking);
    if (lacking) return element.current?.querySelector<HTMLElement>(`[name=${lacking}]`)?.focus();
    // A field that is out of sight has no say.
    const hidden = [...(map ? ["width", "height"] : []), duels === "automatic" && "duel_minutes"];
    const wanted = SETTINGS.filter((setting) => !hidden.includes(setting));
    void run(() =>
      numbers.use(wanted, (settings) =>
        create({
          name,
          settings: { ...settings, duels },
          heroes: role === "plays" ? heroes : [],
          listed: reach === "listed",
          map_file: map?.file,
        }),
      ),
    );
  }

  return (
    <form ref={element} class="stack el-setup" noValidate onSubmit={onSubmit}>
      <section class="sheet stack">
        <Field
          label={t.name}
          name="name"
          required
          autocomplete="off"
          maxLength={MAX_NAME}
          value={name}
          problem={lacks === "name" && !name.trim() ? t.nameLacking : undefined}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Option words={t.role} choices={["plays", "runs"]} chosen={role} choose={setRole} />
        {role === "plays" && <OwnHeroes heroes={heroes} change={setHeroes} />}
        <Option words={t.reach} choices={["link", "listed"]} chosen={reach} choose={setReach} />
      </section>
      <section class="sheet stack">
        <h2>{t.pace}</h2>
        <div class="el-setup-fields">
          <SettingField form={numbers} of="turns" />
          <Deadline form={numbers} of="turn_minutes" />
        </div>
        <Option
          words={t.duels}
          choices={["automatic", "reported"]}
          chosen={duels}
          choose={setDuels}
        />
        {duels === "reported" && (
          <div class="el-setup-fields">
            <Deadline form={numbers} of="duel_minutes" />
          </div>
        )}
      </section>
      <section class="sheet stack">
        <h2>{t.map.title}</h2>
        {!map?.name && (
          <div class="el-setup-fields el-setup-sides">
            <SettingField form={numbers} of="width" />
            <SettingField form={numbers} of="height" />
          </div>
        )}
        {role === "runs" ? (
          <Workshop
            form={numbers}
            action={mapping}
            draft={map}
            change={setDraft}
            isAsked={lacks === "consent"}
          />
        ) : (
          <p class="small soft">{t.map.hidden}</p>
        )}
      </section>
      <Fold form={numbers} usual={usual} />
      <Problem error={error} />
      <button type="submit" class="button primary large" aria-disabled={busy || mapping.busy}>
        {t.create}
      </button>
      <p class="small soft centred">
        {map ? t.map.shown(map.map.width, map.map.height) : t.map.fresh} {t.next}
      </p>
    </form>
  );
}

interface OptionProps<T extends string> {
  /** For each choice, its name and what it means. */
  words: { label: string } & Record<NoInfer<T>, { name: string; about: string }>;
  choices: T[];
  chosen: T;
  choose(choice: NoInfer<T>): void;
}

function Option<T extends string>({ words, ...choice }: OptionProps<T>) {
  return (
    <div class="field">
      <span class="el-setup-label" aria-hidden="true">
        {words.label}
      </span>
      <Choices {...choice} label={words.label} name={(each) => words[each].name} />
      <p class="small soft" aria-live="polite">
        {words[choice.chosen].about}
      </p>
    </div>
  );
}

function Fold({ form, usual }: { form: NumbersForm; usual: Settings }) {
  const t = setupWords().fold;
  const first = numbersOf(usual);
  const changed = Object.values(FOLDED)
    .flat()
    .flatMap(pathsOf)
    .filter((path) => form.values[path] !== first[path]);
  const restore = () => form.set(Object.fromEntries(changed.map((path) => [path, first[path]])));
  return (
    <details class="sheet">
      <summary>
        {t.title} {changed.length > 0 && <span class="tag good">{t.changed(changed.length)}</span>}
      </summary>
      <div class="stack">
        {(Object.keys(FOLDED) as (keyof typeof FOLDED)[]).map((group) => (
          <section key={group} class="stack">
            <h3>{t.groups[group]}</h3>
            <div class="el-setup-fields">
              {FOLDED[group].map((setting) => (
                <SettingField key={setting} form={form} of={setting} />
              ))}
            </div>
          </section>
        ))}
        <button
          type="button"
          class="button quiet"
          aria-disabled={!changed.length}
          onClick={restore}
        >
          {t.restore}
        </button>
      </div>
    </details>
  );
}
