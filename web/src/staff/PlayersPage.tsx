import { answer, api } from "../api/http";
import { useResource } from "../api/resource";
import { SanctionCard } from "../conduct/SanctionCard";
import { formatDay } from "../i18n/format";
import { navigate } from "../lib/router";
import type { PageProps } from "../shell/routes";
import { FindPlayer } from "../town/FindPlayer";
import { PersonLink } from "../town/PersonLink";
import { nameOf } from "../town/words";
import { Await } from "../ui/states";
import { Console } from "./Console";
import { holds, type Role, recordAddress, walletAddress } from "./desks";
import { EndEarly } from "./EndEarly";
import { type Sentence, SentenceButton } from "./SentenceButton";
import { staffWords } from "./words";

export default function PlayersPage({ id }: PageProps) {
  const t = staffWords();
  return (
    <Console title={t.desks.players}>
      <section class="sheet">
        <FindPlayer submit={t.find} found={(person) => navigate(recordAddress(person))} />
      </section>
      {id && <PlayerRecord id={id} />}
    </Console>
  );
}

function PlayerRecord({ id }: { id: string }) {
  const { record: t, roles: roleNames } = staffWords();
  const params = { path: { account_id: id } };
  const record = useResource(id, () =>
    answer(api.GET("/v1/staff/players/{account_id}", { params })),
  );
  const impose = (sentence: Sentence, id: string) =>
    answer(
      api.POST("/v1/staff/players/{account_id}/sanctions", { params, body: { id, sentence } }),
    );
  return (
    <Await of={record}>
      {({ person, owner, bots, roles, sanctions, former_names, ...facts }) => (
        <>
          <section class="sheet stack">
            <div class="row">
              <PersonLink person={person} note={t.since(formatDay(facts.created_at))} />
              {roles.slice(1).map((role) => (
                <span key={role} class="tag">
                  {roleNames[role as Role]}
                </span>
              ))}
            </div>
            <p>{t.reports(facts.open_reports, facts.upheld_reports)}</p>
            {former_names.length > 0 && (
              <p class="typed">{t.formerNames(former_names.join(", "))}</p>
            )}
            {[...(owner ? [owner] : []), ...bots].map((kin) => (
              <PersonLink
                key={kin.account_id}
                person={kin}
                href={recordAddress(kin)}
                note={owner ? t.owner : t.bot}
              />
            ))}
            {holds("support") && <a href={walletAddress(id)}>{t.wallet}</a>}
            {holds("moderator") && person?.name && (
              <div>
                <SentenceButton
                  name={person.name}
                  send={(sentence, requestId) => impose(sentence, requestId).then(record.refresh)}
                />
              </div>
            )}
          </section>
          <section class="sheet stack">
            <h2>{t.sanctions}</h2>
            {sanctions.length === 0 && <p class="soft">{t.clean}</p>}
            <ul class="lines bare-list">
              {sanctions.map((sanction) => (
                <SanctionCard
                  key={sanction.sanction_id}
                  sanction={sanction}
                  who={
                    sanction.person?.account_id !== id && <strong>{nameOf(sanction.person)}</strong>
                  }
                >
                  <EndEarly sanction={sanction} ended={record.refresh} />
                </SanctionCard>
              ))}
            </ul>
          </section>
        </>
      )}
    </Await>
  );
}
