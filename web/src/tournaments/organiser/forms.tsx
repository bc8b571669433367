import { useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { language } from "../../i18n/language";
import { range } from "../../lib/range";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/forms";
import { Select } from "../../ui/Select";
import { about } from "../calls";
import type { Tournament, Window } from "../types";
import { tournamentWords } from "../words";
import { FormatFields, USUAL } from "./FormatFields";
import { Whole } from "./Whole";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

const freshId = (stem: string) => `${stem}-${Date.now().toString(36)}`;

/** 1 is Monday, as the first of January 2024 was. */
export const weekdayName = (weekday: number) =>
  new Date(2024, 0, weekday).toLocaleDateString(language.value, { weekday: "long" });

export const clockFace = (minute: number) => new Date(minute * MINUTE).toISOString().slice(11, 16);

export function WindowForm({ window, saved }: { window?: Window; saved(): unknown }) {
  const t = tournamentWords().organiser;
  const [{ window_id, ...draft }, setDraft] = useState<Window>(
    window ?? {
      window_id: freshId("weekly"),
      weekday: 5,
      opens_minute: 20 * 60,
      minutes: 120,
      zone: "Europe/Moscow",
      format: USUAL,
    },
  );
  const set = (changes: Partial<Window>) => setDraft({ window_id, ...draft, ...changes });
  const params = { path: { window_id } };
  const save = () => answer(api.PUT("/v1/staff/windows/{window_id}", { params, body: draft }));
  return (
    <Form submit={t.save} act={() => save().then(saved)}>
      <div class="field-pairs">
        <Select
          label={t.weekday}
          options={range(7).map((n) => n + 1)}
          chosen={draft.weekday}
          name={weekdayName}
          choose={(weekday) => set({ weekday })}
        />
        <Field
          label={t.opens}
          type="time"
          required
          defaultValue={clockFace(draft.opens_minute)}
          onInput={({ currentTarget: { value, valueAsNumber } }) =>
            value && set({ opens_minute: valueAsNumber / MINUTE })
          }
        />
        <Whole
          label={draft.format?.cup ? t.cup.minutes : t.minutes}
          min={1}
          max={1440}
          value={draft.minutes}
          change={(minutes) => set({ minutes })}
        />
        <Select
          label={t.zone}
          options={[...new Set([draft.zone, ...Intl.supportedValuesOf("timeZone")])].sort()}
          chosen={draft.zone}
          name={(zone) => zone}
          choose={(zone) => set({ zone })}
        />
      </div>
      <FormatFields format={draft.format ?? USUAL} change={(format) => set({ format })} />
      <p class="small soft">{t.windowNote}</p>
    </Form>
  );
}

const onLocalClock = (at: number) =>
  new Date(at - new Date(at).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);

interface Props {
  tournament?: Tournament;
  now: number;
  saved(): unknown;
}

export function TournamentForm({ tournament, now, saved }: Props) {
  const t = tournamentWords().organiser;
  const [id] = useState(tournament?.tournament_id ?? freshId("cup"));
  const nextHour = Math.ceil(now / HOUR) * HOUR;
  const [body, setBody] = useState({
    opens_at: tournament?.opens_at ?? nextHour,
    closes_at: tournament?.closes_at ?? nextHour + 2 * HOUR,
    format: tournament?.format ?? USUAL,
  });
  const save = () =>
    answer(api.PUT("/v1/staff/tournaments/{tournament_id}", { ...about(id), body }));
  return (
    <Form submit={t.save} act={() => save().then(saved)}>
      {(["opens_at", "closes_at"] as const).map((edge) => (
        <Field
          key={edge}
          label={body.format.cup && edge === "closes_at" ? t.cup.closes_at : t[edge]}
          type="datetime-local"
          required
          defaultValue={onLocalClock(body[edge])}
          onInput={({ currentTarget: { value } }) =>
            Date.parse(value) && setBody({ ...body, [edge]: Date.parse(value) })
          }
        />
      ))}
      <FormatFields format={body.format} change={(format) => setBody({ ...body, format })} />
      <p class="small soft">{(body.format.cup ? t.cup : t).tournamentNote}</p>
    </Form>
  );
}
