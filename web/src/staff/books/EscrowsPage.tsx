import { useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import type { Currency, Schemas } from "../../api/types";
import { MAX_REASON } from "../../conduct/types";
import { formatDuration, formatMoment } from "../../i18n/format";
import { Field } from "../../ui/Field";
import { DialogButton, Form } from "../../ui/forms";
import { Money } from "../../ui/Money";
import { PagedList } from "../../ui/PagedList";
import { TextBox } from "../../ui/TextBox";
import { Console } from "../Console";
import { entryAddress } from "../desks";
import { ReasonButton } from "../ReasonButton";
import { staffWords } from "../words";
import { PartyLink, useQuery } from "./parts";
import { booksWords } from "./words";

type Void = (matchId: string, reason: string) => Promise<void>;

export default function EscrowsPage() {
  const t = booksWords().escrows;
  const account_id = useQuery().get("account") ?? undefined;
  const [receipt, setReceipt] = useState("");
  const [reloads, setReloads] = useState(0);

  async function load(page_token: string | undefined) {
    const query = { account_id, page_token };
    const page = await answer(api.GET("/v1/staff/books/escrows", { params: { query } }));
    const items = page.escrows.map((escrow) => ({ escrow, age: page.now - escrow.opened_at }));
    return { items, next: page.next_page_token };
  }

  const voidMatch: Void = async (match_id, reason) => {
    const done = await answer(api.POST("/v1/staff/books/voids", { body: { match_id, reason } }));
    setReceipt(`${match_id} · ${t.outcomes[done.outcome]}`);
    setReloads((count) => count + 1);
  };

  return (
    <Console title={staffWords().desks.escrows}>
      <div class="stack books">
        <p class="small soft">{t.about}</p>
        <div class="row apart">
          <DialogButton label={t.voidOther}>
            {(close) => <ById send={(id, reason) => voidMatch(id, reason).then(close)} />}
          </DialogButton>
          {account_id && <a href="/staff/escrows">{t.everyones}</a>}
          <button type="button" class="button quiet" onClick={() => setReloads(reloads + 1)}>
            {staffWords().queue.refresh}
          </button>
        </div>
        <div role="status">{receipt && <p class="notice">{receipt}</p>}</div>
      </div>
      <section class="sheet stack books">
        <PagedList key={`${account_id} ${reloads}`} load={load} empty={t.none}>
          {(item) => <Escrow key={item.escrow.reference} {...item} send={voidMatch} />}
        </PagedList>
      </section>
    </Console>
  );
}

function Escrow({ escrow, age, send }: { escrow: Schemas["OpenEscrow"]; age: number; send: Void }) {
  const t = booksWords().escrows;
  return (
    <li class="books-card">
      <div class="row apart">
        <div>
          <a href={entryAddress(escrow.entry_id)}>{escrow.reference}</a>
          <p class="small soft">{t.age(formatDuration(age), formatMoment(escrow.opened_at))}</p>
        </div>
        <ReasonButton
          label={t.void}
          about={`${escrow.reference} · ${t.voidAbout}`}
          asks={booksWords().reason}
          send={(reason) => send(escrow.reference, reason)}
        />
      </div>
      {escrow.refusal && <p class="loss">{t.refused(escrow.refusal)}</p>}
      <div class="books-stakes">
        {escrow.stakes.map((stake, index) => (
          <span key={index}>
            <PartyLink party={stake.party} />{" "}
            <Money amount={stake.amount} currency={stake.currency as Currency} />
          </span>
        ))}
      </div>
    </li>
  );
}

/** A match with no stakes is in no list here, and can be stuck all the same. */
function ById({ send }: { send: Void }) {
  const t = booksWords().escrows;
  const [matchId, setMatchId] = useState("");
  const [reason, setReason] = useState("");
  return (
    <Form submit={staffWords().confirm} act={() => send(matchId, reason)}>
      <p>{t.voidAbout}</p>
      <Field
        label={t.matchId}
        required
        autocomplete="off"
        spellcheck={false}
        value={matchId}
        onInput={(event) => setMatchId(event.currentTarget.value)}
      />
      <TextBox label={booksWords().reason} value={reason} change={setReason} max={MAX_REASON} />
    </Form>
  );
}
