import { formatNumber } from "../../../i18n/format";
import { classes } from "../../../lib/classes";
import { DialogButton } from "../../../ui/forms";
import { Send } from "../play/Send";
import type { Live } from "../play/useMatch";
import type { Room } from "../types";
import { ardoiseWords } from "../words";
import "../pages.css";
import "./lounge.css";

/** `quiet` leaves out the host's buttons, for a screen that the whole room sees. */
export function Standings({ live, room, quiet }: { live: Live; room: Room; quiet?: boolean }) {
  const t = ardoiseWords();
  const begun = live.view.round > 0;
  const removes = room.is_host && !quiet && room.stage !== "over";
  if (room.entrants.length === 0) return <p class="empty">{t.lounge.nobody}</p>;
  return (
    <table class="ar-table ar-standings">
      <thead>
        <tr>
          {begun && <th>{t.columns.place}</th>}
          <th class="ar-who">{t.lounge.players(room.entrants.length, room.max_players)}</th>
          {begun && <th>{t.columns.record}</th>}
          {begun && <th>{t.columns.margin}</th>}
          {removes && <td />}
        </tr>
      </thead>
      <tbody>
        {room.entrants.map(({ seat, name, guest, away, phase, place, wins, losses, margin }) => (
          <tr key={seat} class={classes(seat === room.seat && !quiet && "ar-own")}>
            {begun && <td>{place ?? "–"}</td>}
            <td class="ar-who">
              <bdi>{name}</bdi>{" "}
              <span class="ar-note">
                {[
                  guest && t.lounge.guest,
                  place === null && t.lounge.tooFast,
                  room.stage !== "over" && (away ? t.lounge.away : begun && t.lounge.phases[phase]),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
            </td>
            {begun && (
              <td>
                {wins}–{losses}
              </td>
            )}
            {begun && <td>{formatNumber(margin, { signed: true })}</td>}
            {removes && (
              <td>
                {seat !== room.seat && (
                  <DialogButton label={t.lounge.remove} quiet>
                    {() => (
                      <>
                        <p>{t.lounge.removing(name)}</p>
                        <Send live={live} command={{ type: "remove", seat }} look="primary">
                          {t.lounge.remove}
                        </Send>
                      </>
                    )}
                  </DialogButton>
                )}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
