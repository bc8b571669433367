import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import type { Schemas } from "../../api/types";
import { formatMoment } from "../../i18n/format";
import { Await, Problem } from "../../ui/states";
import { Console } from "../Console";
import { holds } from "../desks";
import { staffWords } from "../words";
import { History } from "./History";
import { ParkedWork } from "./ParkedWork";
import { Processes } from "./Processes";
import { statusWords } from "./words";
import "./status.css";

type Status = Schemas["GetStatusResponse"];

const POLL_MS = 5000;
const SLOW_JOB_MS = 10_000;
// As in the alert KermesseSagasStuck.
const STUCK_SAGA_MS = 60_000;

export default function StatusPage() {
  return (
    <Console title={staffWords().desks.status}>
      <Live />
    </Console>
  );
}

function Live() {
  const status = useResource("", () => answer(api.GET("/v1/staff/status")), {
    pollMs: () => POLL_MS,
  });
  return (
    <Await of={status}>
      {(data) => (
        <>
          {status.error ? <Problem error={status.error} /> : <Verdict status={data} />}
          {holds("admin") && <ParkedWork services={data.services} />}
          <History points={data.history} />
          <Processes processes={data.processes} />
        </>
      )}
    </Await>
  );
}

function Verdict({ status }: { status: Status }) {
  const t = statusWords();
  const latest = status.history.at(-1);
  const troubles = [
    ...status.unreachable.map(t.unreachable),
    ...status.missing.map(t.missing),
    ...(latest?.job_age_ms ?? []).map(({ name, value }) => value > SLOW_JOB_MS && t.slowJobs(name)),
    ...(latest?.saga_age_ms ?? []).map(
      ({ name, value }) => value > STUCK_SAGA_MS && t.stuckSagas(name),
    ),
    status.books_faults > 0 && t.booksFaults,
    status.parked > 0 && t.parkedCount(status.parked),
    status.overdue_clocks > 0 && t.overdue(status.overdue_clocks),
    status.old_escrows > 0 && t.oldEscrows(status.old_escrows),
    Boolean(latest?.failed_moves_per_minute) && t.failingMoves,
  ].filter(Boolean);
  return (
    <div class={`notice verdict ${troubles.length ? "problem" : ""}`} role="status">
      {troubles.length > 0 ? (
        <ul>
          {troubles.map((trouble) => (
            <li key={trouble}>{trouble}</li>
          ))}
        </ul>
      ) : (
        <p>
          <strong>{status.history.length < 4 ? t.listening : t.allWell}</strong>{" "}
          {status.books_checked_at > 0 && t.booksHeld(formatMoment(status.books_checked_at))}
        </p>
      )}
    </div>
  );
}
