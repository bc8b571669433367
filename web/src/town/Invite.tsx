import { useState } from "preact/hooks";
import { answer, api } from "../api/http";
import { useRequestId } from "../api/useRequestId";
import { Dialog } from "../ui/Dialog";
import { ChoosePlayer } from "./ChoosePlayer";
import type { Person } from "./types";
import { townWords } from "./words";

/** Sends other players the way to a private table. */
export function Invite({ tableId }: { tableId: string }) {
  const t = townWords().invite;
  const [open, setOpen] = useState(false);
  const [invited, setInvited] = useState<Person[]>([]);
  const withId = useRequestId();

  async function invite(person: Person) {
    const { account_id } = person;
    const params = { path: { table_id: tableId } };
    await withId(account_id, (id) =>
      answer(api.POST("/v1/tables/{table_id}/invitations", { params, body: { id, account_id } })),
    );
    setInvited((earlier) => [...earlier, person]);
  }

  const latest = invited.at(-1);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t.title}
      </button>
      {open && (
        <Dialog title={t.title} close={() => setOpen(false)}>
          <p class="small gain" role="status">
            {latest && t.sent(latest.name)}
          </p>
          <ChoosePlayer
            label={t.submit}
            choose={invite}
            done={(person) => invited.some((one) => one.account_id === person.account_id) && t.done}
          />
        </Dialog>
      )}
    </>
  );
}
