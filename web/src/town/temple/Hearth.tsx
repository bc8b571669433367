import { useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { useShared } from "../../api/resource";
import type { Schemas } from "../../api/types";
import { formatDay } from "../../i18n/format";
import { Act, Confirmed } from "../../ui/Act";
import { TextBox } from "../../ui/TextBox";
import { FindPlayer } from "../FindPlayer";
import { GoThere } from "../GoThere";
import { PersonLink } from "../PersonLink";
import { myId, town } from "../state";
import type { Marriage, Person } from "../types";
import { townWords } from "../words";
import { MAX_REASON } from "./BookEntry";

interface Props {
  mine: Schemas["Hearth"];
  refresh(): Promise<void>;
}

const PROPOSAL = "/v1/me/proposals/{account_id}";

export function Hearth({ mine, refresh }: Props) {
  const t = townWords().temple;
  const isInTemple = useShared(town).data?.place === "temple";
  if (mine.marriage) return <Married marriage={mine.marriage} refresh={refresh} />;

  const about = ({ account_id }: Person) => ({ params: { path: { account_id } } });
  const propose = (person: Person) =>
    answer(api.PUT(PROPOSAL, { ...about(person), body: {} })).then(refresh);
  const drop = (person: Person) => () => answer(api.DELETE(PROPOSAL, about(person))).then(refresh);
  const wed = (person: Person) => () =>
    answer(api.POST("/v1/marriages", { body: { account_id: person.account_id } })).then(refresh);

  return (
    <>
      <p class="soft">{t.single}</p>
      <ul class="lines wrapping bare-list">
        {mine.suitors.map((suitor) => (
          <li key={suitor.account_id}>
            <PersonLink person={suitor} note={t.suitor} />
            <div class="row">
              {isInTemple && (
                <Act look="primary" act={wed(suitor)}>
                  {t.accept}
                </Act>
              )}
              <Act act={drop(suitor)}>{t.decline}</Act>
            </div>
          </li>
        ))}
        {mine.proposed_to && (
          <li>
            <PersonLink person={mine.proposed_to} note={t.proposed} />
            <Act act={drop(mine.proposed_to)}>{t.withdraw}</Act>
          </li>
        )}
      </ul>
      <GoThere place="temple" />
      {isInTemple && !mine.proposed_to && <FindPlayer submit={t.propose} found={propose} />}
    </>
  );
}

function Married({ marriage, refresh }: { marriage: Marriage; refresh(): Promise<void> }) {
  const t = townWords().temple;
  const [reason, setReason] = useState("");
  const { proposer, accepter, marriage_id } = marriage;
  const request = { params: { path: { marriage_id } }, body: { reason } };
  const divorce = () =>
    answer(api.POST("/v1/marriages/{marriage_id}/divorce", request)).then(refresh);
  return (
    <div class="row apart">
      <PersonLink
        person={proposer?.account_id === myId() ? accepter : proposer}
        note={t.marriedSince(formatDay(marriage.wed_at))}
      />
      <Confirmed label={t.divorce} act={divorce}>
        <p>{t.reasonIsPublic}</p>
        <TextBox label={t.reason} value={reason} change={setReason} max={MAX_REASON} />
      </Confirmed>
    </div>
  );
}
