import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import { formatDuration } from "../../i18n/format";
import { Console } from "../../staff/Console";
import { Confirmed } from "../../ui/Act";
import { DialogButton } from "../../ui/forms";
import { Await } from "../../ui/states";
import { tournamentAddress } from "../address";
import { about, takesEntries, useTournaments } from "../calls";
import { Status, titleOf } from "../Heading";
import { tournamentWords } from "../words";
import { USUAL } from "./FormatFields";
import { clockFace, TournamentForm, WindowForm, weekdayName } from "./forms";
import "../../town/town.css";

const endTournament = (id: string) =>
  answer(api.POST("/v1/staff/tournaments/{tournament_id}/ending", { ...about(id), body: {} }));

const deleteWindow = (window_id: string) =>
  answer(api.DELETE("/v1/staff/windows/{window_id}", { params: { path: { window_id } } }));

export default function SchedulePage() {
  return (
    <Console title={tournamentWords().title}>
      <Schedule />
    </Console>
  );
}

function Schedule() {
  const { organiser: t, entries } = tournamentWords();
  const planned = useTournaments();
  const schedule = useResource("windows", () => answer(api.GET("/v1/staff/windows")));
  const refresh = () => Promise.all([planned.refresh(), schedule.refresh()]);
  const done = (close: () => void) => () => refresh().then(close);
  return (
    <>
      <section class="sheet stack">
        <h2>{t.planned}</h2>
        <Await of={planned}>
          {({ current, now }) => (
            <>
              <ul class="lines wrapping bare-list">
                {current.map((each) => (
                  <li key={each.tournament_id}>
                    <div>
                      <a class="typed" href={tournamentAddress(each.tournament_id)}>
                        {titleOf(each.format)}
                      </a>{" "}
                      <span class="small soft">{entries(each.teams)}</span>
                      <Status tournament={each} at={now} />
                    </div>
                    {takesEntries(each) && (
                      <div class="row">
                        <DialogButton label={t.edit} title={titleOf(each.format)}>
                          {(close) => (
                            <TournamentForm tournament={each} now={now} saved={done(close)} />
                          )}
                        </DialogButton>
                        <Confirmed
                          label={
                            each.state === "open" ? (each.format.cup ? t.cup : t).close : t.callOff
                          }
                          act={() => endTournament(each.tournament_id).then(refresh)}
                        >
                          <p>
                            {each.state === "open"
                              ? (each.format.cup ? t.cup : t).closeNote
                              : t.callOffNote}
                          </p>
                        </Confirmed>
                      </div>
                    )}
                  </li>
                ))}
              </ul>
              <div class="row">
                <DialogButton label={t.addTournament}>
                  {(close) => <TournamentForm now={now} saved={done(close)} />}
                </DialogButton>
              </div>
            </>
          )}
        </Await>
      </section>
      <section class="sheet stack">
        <h2>{t.weekly}</h2>
        <Await of={schedule}>
          {({ windows }) => (
            <ul class="lines wrapping bare-list">
              {windows.map((each) => (
                <li key={each.window_id}>
                  <div>
                    <strong class="typed">{titleOf(each.format ?? USUAL)}</strong>
                    <p class="small">
                      {weekdayName(each.weekday)} {clockFace(each.opens_minute)} · {each.zone} ·{" "}
                      {formatDuration(each.minutes * 60_000)}{" "}
                      {each.format?.cup && t.cup.thenKnockout}
                    </p>
                  </div>
                  <div class="row">
                    <DialogButton label={t.edit} title={t.weekly}>
                      {(close) => <WindowForm window={each} saved={done(close)} />}
                    </DialogButton>
                    <Confirmed
                      label={t.remove}
                      act={() => deleteWindow(each.window_id).then(refresh)}
                    >
                      <p>{t.windowNote}</p>
                    </Confirmed>
                  </div>
                </li>
              ))}
            </ul>
          )}
        </Await>
        <div class="row">
          <DialogButton label={t.addWindow}>
            {(close) => <WindowForm saved={done(close)} />}
          </DialogButton>
        </div>
      </section>
    </>
  );
}
