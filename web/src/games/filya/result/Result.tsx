import { useEffect, useRef } from "preact/hooks";
import { me, wallet } from "../../../account/player";
import { Refused } from "../../../api/refused";
import { useShared } from "../../../api/resource";
import { formatNumber } from "../../../i18n/format";
import { wordRefusal } from "../../../i18n/refusals";
import { ReportButton } from "../../../staff/ReportButton";
import { town } from "../../../town/state";
import { Money } from "../../../ui/Money";
import { playSound } from "../../../ui/sound";
import { useTitle } from "../../../ui/useTitle";
import { replayAddress } from "../../addresses";
import { Rematch } from "../../rooms/Rematch";
import type { Moment } from "../deal/presenter";
import { useSummary } from "../deal/useSummary";
import { useGame } from "../game";
import { filyaVenue } from "../lobby/venue";
import { isTournament, modeWords } from "../names";
import { npcOf } from "../npcs/cast";
import { NpcFace } from "../npcs/NpcFace";
import { npcWords } from "../npcs/words";
import { verdictOf } from "../pro/verdict";
import { proWords } from "../pro/words";
import { seatName } from "../table/announce";
import type { Scene } from "../table/scene";
import type { SeatResult } from "../types";
import { filyaWords } from "../words";
import { experienceOf } from "./experience";
import { isForSilver, SeatAccount } from "./SeatAccount";
import "../npcs/npc.css";
import "./result.css";

interface Props {
  matchId: string;
  moment: Moment;
  /** The viewer saw the deal end, and has not come back to it later. */
  justEnded: boolean;
}

function useSettlement(match_id: string) {
  const summary = useSummary(match_id, true);
  const settled = summary?.settled;
  useEffect(() => {
    if (settled) void Promise.all([wallet.refresh(), me.refresh(), town.refresh()]);
  }, [settled]);
  return summary;
}

function headline(mine: SeatResult | undefined): string {
  const t = filyaWords().result;
  if (!mine) return t.over;
  if (mine.call_out) return proWords().headlines[mine.call_out];
  return mine.side_tricks === 0 ? t.zero : t.headlines[mine.verdict];
}

export function Result({ matchId, moment, justEnded }: Props) {
  const t = filyaWords().result;
  const { scene } = moment;
  const { result, seat } = scene;
  const mine = seat === null ? undefined : result?.seats[seat];
  const summary = useSettlement(matchId);
  const title = result ? headline(mine) : t.voided;
  useTitle(title);

  const heading = useRef<HTMLHeadingElement>(null);
  const won = mine?.verdict === "win";
  useEffect(() => {
    if (!justEnded) return;
    heading.current?.focus();
    playSound(won ? "win" : "end");
  }, [justEnded, won]);

  const seats = scene.players.map((_, index) => (index + (seat ?? 0)) % scene.players.length);
  const myTown = useShared(town).data;
  const dayZone = useGame().data?.rules.bot_reward.day_zone;
  const experience = (of: number) =>
    summary?.finished ? experienceOf(summary, of, myTown, of === seat, dayZone) : undefined;
  const gained = seat === null ? 0 : (experience(seat)?.gained ?? 0);
  const withPeople = seat !== null && scene.players.filter(({ bot }) => !bot).length > 1;
  const withheld = summary?.withheld ?? [];
  return (
    <div class="page result">
      <div class="stack centred">
        <h1 ref={heading} tabIndex={-1} class={won ? "sign won" : "sign"}>
          {title}
        </h1>
        {mine && (
          <p class="takings">
            {isForSilver(scene.mode, mine) && (
              <Money amount={withheld.length > 0 ? 0 : mine.net} signed />
            )}
            {gained > 0 && <span>{t.gained(gained)}</span>}
          </p>
        )}
        <Epilogue scene={scene} />
        <p class="soft small">
          {modeWords(scene.mode).name}
          {result &&
            !isTournament(scene.mode) &&
            ` · ${t.nextDealer(seatName(scene, result.next_dealer))}`}
        </p>
      </div>
      <Rematch
        venue={filyaVenue}
        matchId={matchId}
        mode={scene.mode}
        settled={summary?.settled ?? false}
      >
        <a class="button quiet" href={replayAddress(matchId)}>
          {t.replay}
        </a>
      </Rematch>
      {result ? (
        <ul class={`accounts of-${seats.length} bare-list`}>
          {seats.map((index) => (
            <SeatAccount
              key={index}
              scene={scene}
              seat={index}
              unpaid={withheld.length > 0}
              summary={summary}
              experience={experience(index)}
            />
          ))}
        </ul>
      ) : (
        <p class="notice">{t.voidedExplained}</p>
      )}
      <div class="stack centred small soft" role="status">
        {result && result.burned > 0 && <p>{t.burned(formatNumber(result.burned))}</p>}
        {withheld.map((reason) => (
          <p key={reason}>{wordRefusal(new Refused(reason))}</p>
        ))}
        {summary && !summary.settled && <p>{t.settling}</p>}
      </div>
      <details class="sheet shuffle">
        <summary>{t.shuffle}</summary>
        <p>{t.shuffleClaim}</p>
        <dl class="small">
          <dt>{t.digest}</dt>
          <dd>
            <code>{moment.seedDigest}</code>
          </dd>
          <dt>{t.seed}</dt>
          <dd>
            <code>{moment.seed}</code>
          </dd>
        </dl>
      </details>
      {withPeople && (
        <div class="row centred">
          <ReportButton kind="deal" id={matchId} />
        </div>
      )}
    </div>
  );
}

/** Who caught whom, or the character's parting words. */
function Epilogue({ scene }: { scene: Scene }) {
  const { result } = scene;
  if (result?.breach) {
    const seatOf = (part: string) => result.seats.findIndex(({ call_out }) => call_out === part);
    return (
      <p class="notice">{verdictOf(scene, seatOf("accuser"), seatOf("caught"), result.breach)}</p>
    );
  }
  const npc = npcOf(scene.mode);
  const his = result?.seats[scene.players.findIndex(({ bot }) => bot)]?.verdict;
  if (!npc || !his) return null;
  return (
    <div class="npc-parting">
      <NpcFace npc={npc} />
      <p class="npc-line">{npcWords().cast[npc][his]}</p>
    </div>
  );
}
