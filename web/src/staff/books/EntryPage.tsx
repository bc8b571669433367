import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import type { Schemas } from "../../api/types";
import { isMatchId, replayAddress } from "../../games/addresses";
import { language } from "../../i18n/language";
import { navigate } from "../../lib/router";
import type { PageProps } from "../../shell/routes";
import { Await } from "../../ui/states";
import { reasonOf } from "../../wallet/reasons";
import { Console } from "../Console";
import { entryAddress, holds } from "../desks";
import { ReasonButton } from "../ReasonButton";
import { AdjustButton, Receipt } from "./Adjust";
import { Amounts, aboutPlayer, clerkName, kindName, PartyLink, Posting } from "./parts";
import { booksWords } from "./words";

type Entry = Schemas["PostedEntry"];

const MOST_RELATED = 50;

export default function EntryPage({ id }: PageProps) {
  return (
    <Console title={booksWords().entry.title(id)}>
      <Loaded key={id} entryId={Number(id)} />
    </Console>
  );
}

function Loaded({ entryId }: { entryId: number }) {
  const t = booksWords().entry;
  const [latest, setLatest] = useState<Schemas["Adjustment"] | null>(null);
  const found = useResource(String(entryId), () =>
    answer(
      api.GET("/v1/staff/books/entries/{entry_id}", { params: { path: { entry_id: entryId } } }),
    ),
  );
  return (
    <Await of={found}>
      {(entry) => (
        <>
          <section class="sheet stack books">
            <h2>{kindName(entry.kind)}</h2>
            <Facts entry={entry} />
            <Actions entry={entry} />
          </section>
          <section class="sheet stack books">
            <h2>{t.postings}</h2>
            <ul class="lines bare-list">
              {entry.lines.map((line, index) => (
                <li key={index}>
                  <div class="books-party">
                    <PartyLink party={line.party} />
                    <p class="small">{reasonOf(line)}</p>
                    {entry.may_refund &&
                      line.party?.name &&
                      line.amount < 0 &&
                      line.currency !== "gold" && (
                        <AdjustButton
                          accountId={line.party.account_id}
                          name={line.party.name}
                          charge={line}
                          done={setLatest}
                        />
                      )}
                  </div>
                  <Amounts line={line} />
                </li>
              ))}
            </ul>
            <Receipt of={latest} />
          </section>
          {entry.reference && <Related key={latest?.number} entry={entry} />}
        </>
      )}
    </Await>
  );
}

function Facts({ entry }: { entry: Entry }) {
  const t = booksWords().entry;
  const link = (entryId: number) =>
    entryId > 0 && <a href={entryAddress(entryId)}>{t.title(String(entryId))}</a>;
  const style = { dateStyle: "medium", timeStyle: "long" } as const;
  const facts: [string, ComponentChildren][] = [
    [t.at, new Date(entry.at).toLocaleString(language.value, style)],
    [booksWords().reference, entry.reference],
    [t.author, entry.author && clerkName(entry.author)],
    [t.approver, entry.approver && clerkName(entry.approver)],
    [t.remark, entry.remark],
    [t.reverses, link(entry.reverses)],
    [t.reversedBy, link(entry.reversed_by)],
  ];
  return (
    <dl class="books-facts">
      {facts
        .filter(([, fact]) => fact)
        .flatMap(([label, fact]) => [
          <dt key={label}>{label}</dt>,
          <dd key={`${label}:`} class="typed">
            {fact}
          </dd>,
        ])}
    </dl>
  );
}

function Actions({ entry }: { entry: Entry }) {
  const t = booksWords().entry;
  const params = { path: { entry_id: entry.entry_id } };
  const undo = (how: "reversal" | "chargeback") => (reason: string, id: string) =>
    answer(
      api.POST(`/v1/staff/books/entries/{entry_id}/${how}`, { params, body: { id, reason } }),
    ).then((made) => navigate(entryAddress(made.entry_id)), aboutPlayer);
  return (
    <div class="row">
      {isMatchId(entry.reference) && !["prize", "grant", "chargeback"].includes(entry.kind) && (
        <a class="button primary" href={replayAddress(entry.reference)}>
          {t.replay}
        </a>
      )}
      {holds("finance") && entry.may_reverse && (
        <ReasonButton
          label={t.reverse}
          about={t.reverseAbout}
          asks={booksWords().reason}
          send={undo("reversal")}
        />
      )}
      {holds("finance") && entry.may_charge_back && (
        <ReasonButton
          label={t.chargeBack}
          about={t.chargeBackAbout(entry.silver_per_gold)}
          asks={booksWords().reason}
          send={undo("chargeback")}
        />
      )}
    </div>
  );
}

/** So that nobody refunds what a colleague has refunded already. */
function Related({ entry }: { entry: Entry }) {
  const t = booksWords().entry;
  const query = { reference: entry.reference, page_size: MOST_RELATED };
  const page = useResource(entry.reference, () =>
    answer(api.GET("/v1/staff/books/postings", { params: { query } })),
  ).data;
  const lines = page?.lines.filter((l) => l.entry_id !== entry.entry_id && l.party?.account_id);
  if (!lines?.length && !page?.next_page_token) return null;
  return (
    <section class="sheet stack books">
      <h2>{t.related}</h2>
      <ul class="lines bare-list">
        {lines?.map((line, index) => (
          <Posting key={index} line={line} />
        ))}
      </ul>
      {page?.next_page_token && (
        <a href={`/staff/postings?${new URLSearchParams({ reference: entry.reference })}`}>
          {t.allRelated}
        </a>
      )}
    </section>
  );
}
