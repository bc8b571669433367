import { useState } from "preact/hooks";
import { me } from "../../account/player";
import { answer, api } from "../../api/http";
import { useShared } from "../../api/resource";
import { formatDay } from "../../i18n/format";
import { classes } from "../../lib/classes";
import { holds } from "../../staff/desks";
import { ReportButton } from "../../staff/ReportButton";
import { Confirmed } from "../../ui/Act";
import { TextBox } from "../../ui/TextBox";
import { PersonLink } from "../PersonLink";
import type { Marriage } from "../types";
import { nameOf, townWords } from "../words";

export const MAX_REASON = 200;

export function BookEntry({ written }: { written: Marriage }) {
  const t = townWords().temple;
  const [marriage, setMarriage] = useState(written);
  const [reason, setReason] = useState(written.reason);
  const reader = useShared(me).data;
  const { marriage_id, proposer, accepter, ending, ended_by } = marriage;
  const isHisOwn = [proposer, accepter].some((each) => each?.account_id === reader?.account_id);
  const mayEdit = holds("inquisitor") && !isHisOwn;

  async function edit() {
    const request = { params: { path: { marriage_id } }, body: { reason } };
    setMarriage(await answer(api.PUT("/v1/staff/divorces/{marriage_id}", request)));
  }

  return (
    <li>
      <div class="stack marriage">
        <div class="row">
          <PersonLink person={proposer} />
          <svg class={classes("rings", ending && "parted")} viewBox="0 0 40 24" aria-hidden="true">
            <circle cx={ending ? 9.5 : 14} cy="12" r="8" />
            <circle cx={ending ? 30.5 : 26} cy="12" r="8" />
          </svg>
          <PersonLink person={accepter} />
        </div>
        <p class="small soft">
          {t.wed(formatDay(marriage.wed_at))}
          {ending && ` · ${t.endings[ending]?.(formatDay(marriage.ended_at))}`}
        </p>
        {ending === "divorce" && (
          <>
            <blockquote class="typed">{marriage.reason}</blockquote>
            <div class="row small">
              <span class="soft">
                {nameOf(proposer?.account_id === ended_by ? proposer : accepter)}
                {marriage.edited && ` · ${t.edited}`}
              </span>
              {ended_by !== reader?.account_id && <ReportButton kind="divorce" id={marriage_id} />}
              {mayEdit && (
                <Confirmed label={t.edit} act={edit}>
                  <TextBox label={t.reason} value={reason} change={setReason} max={MAX_REASON} />
                </Confirmed>
              )}
            </div>
          </>
        )}
      </div>
    </li>
  );
}
