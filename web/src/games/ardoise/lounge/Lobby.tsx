import { formatDuration } from "../../../i18n/format";
import { Act } from "../../../ui/Act";
import { CopyLink } from "../../../ui/CopyLink";
import { useTitle } from "../../../ui/useTitle";
import { HUB } from "../game";
import { Send } from "../play/Send";
import type { Live } from "../play/useMatch";
import type { Room } from "../types";
import { ardoiseWords } from "../words";
import { HostTools } from "./HostTools";
import { Invitation } from "./Invitation";
import { join } from "./joining";
import { Progress } from "./Progress";
import { Standings } from "./Standings";

const isLoopback = () => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** A lounge before its start, and all along for a host who does not play. */
export function Lobby({ live, room }: { live: Live; room: Room }) {
  const t = ardoiseWords();
  const title = room.title || t.modes.lounge.name;
  const waits = room.stage === "lobby";
  const { you, figures } = live.view;
  useTitle(title);
  return (
    <div class="page">
      <h1 class="ar-title typed">{title}</h1>
      <p class="centred soft">
        {t.lounge.terms(
          figures.rounds,
          formatDuration(room.shop_ms),
          formatDuration(room.face_off_ms),
        )}
      </p>
      <div class="ar-lobby">
        <section class="ar-slate ar-panel stack">
          <Progress live={live} room={room} />
          <Standings live={live} room={room} />
          <div class="row centred">
            {waits && room.is_host && (
              <Send
                live={live}
                command={{ type: "start_lounge" }}
                look="gold"
                disabled={room.entrants.length < room.min_players}
              >
                {t.lounge.start}
              </Send>
            )}
            {waits && room.is_host && !you && (
              <Act act={() => join(room.code)}>{t.lounge.playToo}</Act>
            )}
            {waits && you && (
              <Send live={live} command={{ type: "abandon" }} look="quiet">
                {t.lounge.giveUpSeat}
              </Send>
            )}
            {room.stage === "over" && (
              <a class="button" href={HUB}>
                {t.pages.back}
              </a>
            )}
          </div>
          {waits && (
            <p class="centred soft small" role="status">
              {room.is_host ? t.lounge.needs(room.min_players) : t.lounge.waitingForHost}
            </p>
          )}
          <p class="centred loss" role="alert">
            {live.refusal}
          </p>
        </section>
        {room.is_host && room.stage !== "over" && (
          <section class="sheet stack">
            {!room.door_open && <p class="notice">{t.refusals.DOOR_CLOSED}</p>}
            <Invitation code={room.code} />
            <CopyLink label={t.lounge.link} path={`/join/${room.code}`} />
            {isLoopback() && <p class="small soft">{t.lounge.loopback}</p>}
          </section>
        )}
      </div>
      {room.is_host && <HostTools live={live} room={room} />}
    </div>
  );
}
