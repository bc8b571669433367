import type { Summary } from "../../../api/types";
import { words } from "../../../i18n/words";
import { classes } from "../../../lib/classes";
import { Marks, profileAddress } from "../../../town/PersonLink";
import { Money } from "../../../ui/Money";
import { isTournament } from "../names";
import { npcOf } from "../npcs/cast";
import { seatName } from "../table/announce";
import { Portrait } from "../table/Portrait";
import { TeamMark } from "../table/TeamMark";
import type { SeatResult, View } from "../types";
import { filyaWords } from "../words";
import { standing } from "./standing";
import { Verdict } from "./Verdict";

interface Props {
  scene: View;
  seat: number;
  /** The ledger turned the reward down. */
  unpaid: boolean;
  /** These two come a moment after the rest. */
  summary?: Summary;
  experience?: { gained: number; note: string };
}

/** Jail deals are played for no silver, and so are trials unless the organiser adds some. */
export const isForSilver = (mode: string, result: SeatResult) =>
  result.silver.length > 0 || !(npcOf(mode) || mode.startsWith("jail_"));

/** One seat's tricks, verdict, itemised silver and experience. */
export function SeatAccount({ scene, seat, unpaid, summary, experience }: Props) {
  const t = filyaWords().result;
  const player = scene.players[seat];
  const result = scene.result?.seats[seat];
  if (!player || !result) return null;
  const look = summary?.seats[seat];
  const againstBot = scene.players.some(({ bot }) => bot) && !isTournament(scene.mode);
  const lines = unpaid ? [] : result.silver;
  return (
    <li class={classes("account sheet", seat === scene.seat && "mine")}>
      <div class="account-head">
        <Portrait mode={scene.mode} player={player} look={look} />
        <div>
          <h2>
            {scene.pairs && <TeamMark seat={seat} />}
            {player.bot ? (
              seatName(scene, seat)
            ) : (
              <a href={profileAddress(player)}>{player.name}</a>
            )}
          </h2>
          <Verdict verdict={result.verdict} /> {look && <Marks person={look} />}
        </div>
      </div>
      <p class="account-standing">
        <b>
          {scene.pairs ? t.pairTricks(result.tricks, result.side_tricks) : t.tricks(result.tricks)}
        </b>
        <span>{standing(result)}</span>
      </p>
      {(!player.bot || lines.length > 0) && (
        <dl class="account-lines">
          {lines.map(({ reason, amount }) => (
            <div key={reason}>
              <dt>{words().wallet.reasons[reason]}</dt>
              <dd>
                <Money amount={amount} signed />
              </dd>
            </div>
          ))}
          {isForSilver(scene.mode, result) && (
            <div class="net">
              <dt>{t.net}</dt>
              <dd>
                <Money amount={unpaid ? 0 : result.net} signed />
              </dd>
            </div>
          )}
          {!player.bot && experience && (
            <div>
              <dt>{t.experience}</dt>
              <dd class="experience">+{experience.gained}</dd>
            </div>
          )}
        </dl>
      )}
      {experience?.note && <p class="small soft">{experience.note}</p>}
      {isTournament(scene.mode) && summary?.results[seat]?.dropped && (
        <p class="small soft">{t.dropped}</p>
      )}
      {!player.bot && !player.in_person && (
        <p class="small soft">{againstBot ? t.noRewardUnlessInPerson : t.notInPerson}</p>
      )}
    </li>
  );
}
