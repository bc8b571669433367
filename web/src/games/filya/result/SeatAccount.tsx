import { words } from "../../../i18n/words";
import { classes } from "../../../lib/classes";
import { Avatar } from "../../../ui/Avatar";
import { Money } from "../../../ui/Money";
import { playerName } from "../names";
import { TeamMark } from "../table/TeamMark";
import type { View } from "../types";
import { filyaWords } from "../words";
import { standing } from "./standing";
import { Verdict } from "./Verdict";

interface Props {
  scene: View;
  seat: number;
  /** The ledger turned the reward down. */
  unpaid: boolean;
}

/** One seat's tricks, verdict, itemised silver and experience. */
export function SeatAccount({ scene, seat, unpaid }: Props) {
  const t = filyaWords().result;
  const player = scene.players[seat];
  const result = scene.result?.seats[seat];
  if (!player || !result) return null;
  const lines = unpaid ? [] : result.silver;
  return (
    <li class={classes("account sheet", seat === scene.seat && "mine")}>
      <div class="account-head">
        <Avatar name={player.name} bot={player.bot} />
        <div>
          <h2>
            {scene.pairs && <TeamMark seat={seat} />}
            {playerName(player)}
          </h2>
          <Verdict verdict={result.verdict} />
        </div>
      </div>
      <p class="account-standing">
        <b>
          {scene.pairs ? t.pairTricks(result.tricks, result.side_tricks) : t.tricks(result.tricks)}
        </b>
        <span>{standing(result)}</span>
      </p>
      {!player.bot && (
        <dl class="account-lines">
          {lines.map(({ reason, amount }) => (
            <div key={reason}>
              <dt>{words().wallet.reasons[reason]}</dt>
              <dd>
                <Money amount={amount} signed />
              </dd>
            </div>
          ))}
          <div class="net">
            <dt>{t.net}</dt>
            <dd>
              <Money amount={unpaid ? 0 : result.net} signed />
            </dd>
          </div>
          <div>
            <dt>{t.experience}</dt>
            <dd class="experience">+{result.experience}</dd>
          </div>
        </dl>
      )}
      {!player.bot && !player.in_person && (
        <p class="small soft">{scene.mode === "bot" ? t.noRewardUnlessInPerson : t.notInPerson}</p>
      )}
    </li>
  );
}
