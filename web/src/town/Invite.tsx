import { useState } from "preact/hooks";
import { useRequestId } from "../api/useRequestId";
import { type Meeting, sendInvitation } from "../seating/invitations";
import { DialogButton } from "../ui/forms";
import { ChoosePlayer } from "./ChoosePlayer";
import type { Person } from "./types";
import { townWords } from "./words";

/** Sends other players the way to a private table, or to a match that gathers players. */
export function Invite({ to }: { to: Meeting }) {
  const t = townWords().invite;
  const [invited, setInvited] = useState<Person[]>([]);
  const withId = useRequestId();

  async function invite(person: Person) {
    const { account_id } = person;
    await withId(account_id, (id) => sendInvitation(to, account_id, id));
    setInvited((earlier) => [...earlier, person]);
  }

  const latest = invited.at(-1);
  return (
    <DialogButton label={t.title}>
      {() => (
        <>
          {" "}
          <p class="small gain" role="status">
            {latest && t.sent(latest.name)}
          </p>
          <ChoosePlayer
            label={t.submit}
            choose={invite}
            done={(person) => invited.some((one) => one.account_id === person.account_id) && t.done}
          />
        </>
      )}
    </DialogButton>
  );
}
