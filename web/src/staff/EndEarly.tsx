import { answer, api } from "../api/http";
import type { Sanction } from "../conduct/types";
import { holds } from "./desks";
import { ReasonButton } from "./ReasonButton";
import { staffWords } from "./words";

/** An inquisitor opens the jail, and a moderator lifts the rest. */
export function EndEarly({ sanction, ended }: { sanction: Sanction; ended(): unknown }) {
  const t = staffWords().ending;
  const isJail = sanction.kind === "jail";
  if (!sanction.in_force || !holds(isJail ? "inquisitor" : "moderator")) return null;

  const release = (reason: string, id: string) =>
    api.POST("/v1/staff/prisoners/{account_id}/release", {
      params: { path: { account_id: sanction.person?.account_id ?? "" } },
      body: { id, reason },
    });
  const lift = (reason: string) =>
    api.POST("/v1/staff/sanctions/{sanction_id}/lifting", {
      params: { path: { sanction_id: sanction.sanction_id } },
      body: { reason },
    });

  return (
    <div>
      <ReasonButton
        label={isJail ? t.release : t.lift}
        asks={t.reason}
        send={(reason, id) =>
          answer<unknown>(isJail ? release(reason, id) : lift(reason)).then(ended)
        }
      />
    </div>
  );
}
