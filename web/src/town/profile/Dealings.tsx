import { useResource } from "../../api/resource";
import { withWords } from "../../i18n/language";
import { ReportButton } from "../../staff/ReportButton";
import { Act, Confirmed } from "../../ui/Act";
import { DialogButton } from "../../ui/forms";
import { Await } from "../../ui/states";
import { befriend, block, unblock, unfriend } from "../friends/circle";
import { PlayWith } from "../friends/PlayWith";
import { Compose } from "../mail/Compose";
import { messagesAddress } from "../PersonLink";
import { useCatalogue } from "../shop/buying";
import type { Person } from "../types";
import { townWords } from "../words";

interface Props {
  person: Person;
  relation: string;
  refresh(): Promise<void>;
}

/** All that one player can do to another. */
export function Dealings({ person, relation, refresh }: Props) {
  const { profile: t, friends } = townWords();
  const doing = (change: (person: Person) => Promise<unknown>) => () =>
    change(person).then(refresh);
  const report = <ReportButton kind="player" id={person.account_id} />;
  if (relation === "blocked")
    return (
      <div class="row">
        <Act act={doing(unblock)}>{friends.unblock}</Act>
        {report}
      </div>
    );
  const isWished = relation === "friend" || relation === "asked";
  return (
    <>
      <div class="row">
        {!isWished && (
          <Act look="primary" act={doing(befriend)}>
            {relation === "asking" ? friends.acceptRequest : friends.ask}
          </Act>
        )}
        <PlayWith person={person} />
        <a class="button" href={messagesAddress(person)}>
          {t.message}
        </a>
        <Compose label={t.letter} to={person} />
        {(["gift", "joke"] as const).map((kind) => (
          <DialogButton key={kind} label={t[kind]} title={`${t[kind]} · ${person.name}`}>
            {() => <Giving kind={kind} person={person} />}
          </DialogButton>
        ))}
      </div>
      <div class="row small">
        {isWished && (
          <Act look="quiet" act={doing(unfriend)}>
            {relation === "friend" ? friends.remove : friends.withdraw}
          </Act>
        )}
        <Confirmed label={friends.block} act={doing(block)}>
          <p>{friends.blockExplained}</p>
        </Confirmed>
        {report}
      </div>
    </>
  );
}

function Giving({ kind, person }: { kind: string; person: Person }) {
  const catalogue = useCatalogue();
  // A shelf can show a game's decks, which a profile has no need of.
  const code = useResource("shelf", () => withWords(import("../shop/Shelf")));
  return (
    <Await of={code}>
      {({ Shelf }) => (
        <Await of={catalogue}>
          {(offered) => (
            <Shelf kinds={[kind]} catalogue={offered} refresh={catalogue.refresh} target={person} />
          )}
        </Await>
      )}
    </Await>
  );
}
