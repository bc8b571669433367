import { useState } from "preact/hooks";
import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import { useAction } from "../../../api/useAction";
import { itemName } from "../../../town/words";
import { Dialog } from "../../../ui/Dialog";
import { Await, Problem } from "../../../ui/states";
import { Tool } from "../table/Tool";
import { Shout } from "./Shout";
import { shoutWords } from "./words";
import "./shouts.css";

const BUBBLE = "M4 5h16v11h-8l-5 4v-4H4zm4.5 5.5h.1m3.4 0h.1m3.4 0h.1";

export function ShoutButton({ matchId }: { matchId: string }) {
  const { title } = shoutWords();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Tool label={title} icon={BUBBLE} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} close={close}>
          <Offers matchId={matchId} close={close} />
        </Dialog>
      )}
    </>
  );
}

function Offers({ matchId, close }: { matchId: string; close(): void }) {
  const offers = useResource("shouts", () => answer(api.GET("/v1/shouts")));
  const { error, run } = useAction();

  async function send(shout: string) {
    const params = { path: { match_id: matchId } };
    await answer(api.POST("/v1/matches/{match_id}/shouts", { params, body: { shout } }));
    close();
  }

  return (
    <Await of={offers}>
      {({ shouts }) => (
        <>
          <Problem error={error} />
          {[...new Set(shouts.map(({ drink }) => drink))].map((drink) => {
            const group = shouts.filter((offer) => offer.drink === drink);
            return (
              <div key={drink} class="shouts">
                {!group.every(({ open }) => open) && (
                  <p class="small soft">{shoutWords().needsDrink(itemName(drink))}</p>
                )}
                {group.map(({ shout, open, reaction }) => (
                  <button
                    key={shout}
                    type="button"
                    class={reaction ? "button face" : "button"}
                    disabled={!open}
                    onClick={() => run(() => send(shout))}
                  >
                    <Shout name={shout} />
                  </button>
                ))}
              </div>
            );
          })}
        </>
      )}
    </Await>
  );
}
