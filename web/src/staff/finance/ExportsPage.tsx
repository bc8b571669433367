import { useEffect, useRef, useState } from "preact/hooks";
import { fetchFile } from "../../api/files";
import { words } from "../../i18n/words";
import { download } from "../../lib/download";
import { address } from "../../lib/router";
import { findPlayer } from "../../town/FindPlayer";
import { Choices } from "../../ui/Choices";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/forms";
import { Select } from "../../ui/Select";
import { Acts } from "../Acts";
import { Console } from "../Console";
import { staffWords } from "../words";
import { daysIn, PeriodFields, useZone } from "./calendar";
import { currencyName, houseName, wantsSemicolons } from "./sheets";
import { financeWords } from "./words";

const FORMATS = ["csv", "xlsx", "journal"] as const;
const ACCOUNTS = ["", "player", "house:mint", "house:burn", "house:shop", "house:prizes"];

export default function ExportsPage() {
  const t = financeWords().exports;
  const [made, setMade] = useState(0);
  return (
    <Console title={staffWords().desks.exports}>
      <ExportForm saved={() => setMade(made + 1)} />
      <section class="sheet stack">
        <h2>{t.latest}</h2>
        <Acts key={made} filter={{ action: "export_postings" }} />
      </section>
    </Console>
  );
}

function ExportForm({ saved }: { saved(): void }) {
  const t = financeWords().exports;
  const zone = useZone();
  const [days, setDays] = useState(daysIn(address.value));
  const [format, setFormat] = useState<(typeof FORMATS)[number]>("csv");
  const [currency, setCurrency] = useState("");
  const [whose, setWhose] = useState("");
  const [name, setName] = useState("");
  const [received, setReceived] = useState<number | null>(null);
  const [savedAs, setSavedAs] = useState("");
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function save() {
    setSavedAs("");
    const account = whose === "player" ? `player:${(await findPlayer(name)).account_id}` : whose;
    const query = { ...days, zone, format, currency, account, semicolons: `${wantsSemicolons()}` };
    running.current = new AbortController();
    const { signal } = running.current;
    setReceived(0);
    try {
      const path = `/v1/staff/books/export?${new URLSearchParams(query)}`;
      const file = await fetchFile(path, signal, setReceived);
      download(file.name, file.content, file.type);
      setSavedAs(file.name);
      saved();
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      setReceived(null);
    }
  }

  return (
    <section class="sheet stack">
      <Form submit={t.submit} act={save}>
        <Choices
          label={t.format}
          choices={FORMATS}
          chosen={format}
          name={(each) => t.formats[each][0]}
          choose={setFormat}
        />
        <p class="small soft">{t.formats[format][1]}</p>
        <PeriodFields days={days} change={setDays} />
        <p class="small soft">{t.period}</p>
        <div class="filters">
          <Select
            label={words().wallet.currency}
            options={["", "silver", "gold", "credits"]}
            chosen={currency}
            name={(each) => (each ? currencyName(each) : t.all)}
            choose={setCurrency}
          />
          <Select
            label={t.account}
            options={ACCOUNTS}
            chosen={whose}
            name={(each) => (each === "player" ? t.onePlayer : each ? houseName(each) : t.all)}
            choose={setWhose}
          />
          {whose === "player" && (
            <Field
              label={t.name}
              required
              autocomplete="off"
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          )}
        </div>
      </Form>
      <div role="status">
        {received !== null && <p>{t.running}</p>}
        {savedAs && <p class="notice typed">{t.saved(savedAs)}</p>}
      </div>
      {received !== null && (
        <p class="row apart">
          <span class="soft">{t.received(Math.round(received / 100_000) / 10)}</span>
          <button type="button" class="button" onClick={() => running.current?.abort()}>
            {t.stop}
          </button>
        </p>
      )}
    </section>
  );
}
