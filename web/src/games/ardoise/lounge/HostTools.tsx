import { answer, api } from "../../../api/http";
import { language } from "../../../i18n/language";
import { csv } from "../../../lib/csv";
import { download } from "../../../lib/download";
import { Act } from "../../../ui/Act";
import { DialogButton } from "../../../ui/forms";
import { matchAddress, replayAddress } from "../../addresses";
import { Send } from "../play/Send";
import type { Live } from "../play/useMatch";
import type { Room } from "../types";
import { ardoiseWords } from "../words";
import { answerRows, resultRows } from "./sheet";

export function HostTools({ live, room }: { live: Live; room: Room }) {
  const t = ardoiseWords();
  const { round } = live.view;
  const isOpen = room.stage !== "over";

  const save = (name: string, rows: typeof answerRows) => async () => {
    const params = { path: { match_id: live.matchId } };
    const { players } = await answer(api.GET("/v1/ardoise/matches/{match_id}/sheet", { params }));
    // French and Russian spreadsheets split on semicolons.
    const text = csv(rows(players, t), language.value === "en" ? "," : ";");
    download(`ardoise-${room.code}-${name}.csv`, text, "text/csv");
  };

  return (
    <div class="row centred">
      {room.stage === "results" && (
        <Send live={live} command={{ type: "next_round", round }}>
          {t.play.nextRound}
        </Send>
      )}
      <a class="button" href={`${matchAddress(live.matchId)}/board`} target="_blank" rel="noopener">
        {t.lounge.board}
      </a>
      {!isOpen && round > 0 && (
        <a class="button" href={replayAddress(live.matchId)}>
          {t.combat.ofLounge}
        </a>
      )}
      {round > 0 && <Act act={save("results", resultRows)}>{t.lounge.saveResults}</Act>}
      {round > 0 && <Act act={save("answers", answerRows)}>{t.lounge.saveAnswers}</Act>}
      {isOpen && (
        <Send live={live} command={{ type: "set_door", open: !room.door_open }}>
          {room.door_open ? t.lounge.shutDoor : t.lounge.openDoor}
        </Send>
      )}
      {isOpen && (
        <DialogButton label={t.lounge.end} quiet>
          {() => (
            <>
              <p>{t.lounge.ending}</p>
              <Send live={live} command={{ type: "close_lounge" }} look="primary">
                {t.lounge.end}
              </Send>
            </>
          )}
        </DialogButton>
      )}
    </div>
  );
}
