import type { ComponentChildren } from "preact";
import { answer, api } from "../api/http";
import type { Schemas } from "../api/types";
import { formatMoment, formatNumber } from "../i18n/format";
import { words } from "../i18n/words";
import { nameOf } from "../town/words";
import { PagedList } from "../ui/PagedList";
import { entryAddress } from "./desks";
import { staffWords } from "./words";

export interface Filter {
  member?: string;
  action?: string;
  target?: string;
}

export const readLog = (query: Filter & { page_token?: string; page_size?: number }) =>
  answer(api.GET("/v1/staff/log", { params: { query } }));

/** Any service may log an action that this client has no word for. */
export const actionName = (action: string) => staffWords().log.actions[action] ?? action;

export function Acts({ filter }: { filter: Filter }) {
  async function load(page_token: string | undefined) {
    const page = await readLog({ ...filter, page_token });
    return { items: page.acts, next: page.next_page_token };
  }

  return (
    <PagedList key={JSON.stringify(filter)} load={load} empty={staffWords().log.none}>
      {(act) => <Act key={act.number} act={act} />}
    </PagedList>
  );
}

function Act({ act }: { act: Schemas["StaffAct"] }) {
  const t = staffWords().log;
  const target = act.target_person ? nameOf(act.target_person) : act.target;
  return (
    <li class="act">
      <p>
        <strong>{actionName(act.action)}</strong>
        {target && ` · ${target}`}
      </p>
      {Object.entries(act.detail ?? {}).map(([key, value]) => (
        <p key={key} class="small typed">
          <span class="soft">{t.details[key] ?? key} · </span>
          {worded(key, value)}
        </p>
      ))}
      <p class="small soft">
        {act.member_name || t.operator} · {formatMoment(act.at)}
      </p>
    </li>
  );
}

function worded(key: string, value: unknown): ComponentChildren {
  const t = staffWords();
  if (key.endsWith("_at")) return value ? formatMoment(Number(value)) : t.sentence.forEver;
  if (key === "entry") return <a href={entryAddress(Number(value))}>{String(value)}</a>;
  if (typeof value === "number") return formatNumber(value);
  if (typeof value !== "string") return JSON.stringify(value);
  const names: Record<string, Record<string, string>> = {
    role: t.roles,
    cause: t.causes,
    kind: t.reports.kinds,
    currency: words().wallet.currencies,
  };
  return names[key]?.[value] ?? value;
}
