import { me } from "../../account/player";
import { answer, api } from "../../api/http";
import type { Currency, Schemas } from "../../api/types";
import { useAction } from "../../api/useAction";
import { formatMoment } from "../../i18n/format";
import { DialogButton, Form } from "../../ui/forms";
import { Money } from "../../ui/Money";
import { Problem } from "../../ui/states";
import { entryAddress, holds } from "../desks";
import { ReasonButton } from "../ReasonButton";
import { staffWords } from "../words";
import { aboutPlayer, clerkName, PartyLink, partyName } from "./parts";
import { booksWords } from "./words";

interface Props {
  adjustment: Schemas["Adjustment"];
  decided(adjustment: Schemas["Adjustment"]): void;
}

export const readAdjustments = (query: {
  decided?: number;
  account_id?: string;
  page_token?: string;
}) => answer(api.GET("/v1/staff/books/adjustments", { params: { query } }));

export function AdjustmentCard({ adjustment, decided }: Props) {
  const t = booksWords().adjustments;
  const { number, party, amount, state, asker, decider, reference, entry_id } = adjustment;
  const causes: Record<string, string> = staffWords().causes;
  return (
    <li class="books-card books">
      <div class="row apart">
        <p>
          <strong>{t.number(number)}</strong> · <PartyLink party={party} /> ·{" "}
          {causes[adjustment.cause]}
        </p>
        <Money amount={amount} currency={adjustment.currency as Currency} signed />
      </div>
      <p class="typed">{adjustment.reason}</p>
      <p class="small soft">
        {asker && clerkName(asker)} · {formatMoment(adjustment.asked_at)}
        {reference && " · "}
        {reference && (
          <a href={`/staff/postings?${new URLSearchParams({ reference })}`}>{reference}</a>
        )}
      </p>
      <p class="small typed">
        {entry_id ? <a href={entryAddress(entry_id)}>{t.states[state]}</a> : t.states[state]}
        {decider && ` · ${clerkName(decider)} · ${formatMoment(adjustment.decided_at)}`}
        {state === "declined" && ` · ${adjustment.answer}`}
      </p>
      {state === "waiting" && <Verdicts adjustment={adjustment} decided={decided} />}
    </li>
  );
}

function Verdicts({ adjustment, decided }: Props) {
  const t = booksWords().adjustments;
  const { busy, error, run } = useAction();
  const params = { path: { number: adjustment.number } };
  const approve = () =>
    answer(api.POST("/v1/staff/books/adjustments/{number}/approval", { params, body: {} })).then(
      decided,
      aboutPlayer,
    );
  const decline = (reason: string) =>
    answer(
      api.POST("/v1/staff/books/adjustments/{number}/refusal", { params, body: { reason } }),
    ).then(decided);
  const withdraw = () =>
    answer(api.POST("/v1/staff/books/adjustments/{number}/withdrawal", { params, body: {} })).then(
      decided,
    );

  if (adjustment.asker?.account_id === me.state.value.data?.account_id) {
    return (
      <div class="row">
        <button type="button" class="button" aria-disabled={busy} onClick={() => run(withdraw)}>
          {t.withdraw}
        </button>
        <Problem error={error} />
      </div>
    );
  }
  if (!holds("finance")) return null;
  return (
    <div class="row">
      <DialogButton label={t.approve}>
        {() => (
          <Form submit={staffWords().confirm} act={approve}>
            <p class="row apart">
              <strong>{partyName(adjustment.party)}</strong>
              <Money amount={adjustment.amount} currency={adjustment.currency as Currency} signed />
            </p>
            <p class="typed">{adjustment.reason}</p>
          </Form>
        )}
      </DialogButton>
      <ReasonButton label={t.decline} asks={booksWords().reason} send={decline} />
    </div>
  );
}
