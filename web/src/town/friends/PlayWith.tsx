import { useAction } from "../../api/useAction";
import { Poster } from "../../games/Poster";
import { stalls } from "../../games/registry";
import { say, withWords } from "../../i18n/language";
import { DialogButton } from "../../ui/forms";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/states";
import type { Person } from "../types";
import { townWords } from "../words";

/** Invites a player to any game that has invitations, and goes there to wait for him. */
export function PlayWith({ person }: { person: Person }) {
  const t = townWords().invite;
  const { busy, error, run } = useAction();
  return (
    <DialogButton label={t.play} title={`${t.play} · ${person.name}`} paint="gold">
      {() => (
        <>
          {" "}
          <Problem error={error} />
          <ul class="notes bare-list">
            {stalls.map(
              ({ game, name, invitation }) =>
                invitation && (
                  <li key={game}>
                    <button
                      type="button"
                      class="note"
                      aria-disabled={busy}
                      onClick={() =>
                        run(async () =>
                          (await withWords(invitation.load())).invite(person.account_id),
                        )
                      }
                    >
                      <Poster game={game} small />
                      <span>
                        <strong>{say(name)}</strong>
                        <span class="small soft">{say(invitation.text)}</span>
                      </span>
                      <Icon name="next" />
                    </button>
                  </li>
                ),
            )}
          </ul>
        </>
      )}
    </DialogButton>
  );
}
