import { useEffect, useRef } from "preact/hooks";
import { me, wallet } from "../../../account/player";
import { answer, api } from "../../../api/http";
import { Refused } from "../../../api/refused";
import { useResource } from "../../../api/resource";
import { formatNumber } from "../../../i18n/format";
import { wordRefusal } from "../../../i18n/refusals";
import { Money } from "../../../ui/Money";
import { playSound } from "../../../ui/sound";
import { useTitle } from "../../../ui/useTitle";
import { replayAddress } from "../../addresses";
import type { Moment } from "../deal/presenter";
import { modeWords } from "../names";
import { seatName } from "../table/announce";
import type { SeatResult } from "../types";
import { filyaWords } from "../words";
import { NextDeal } from "./NextDeal";
import { SeatAccount } from "./SeatAccount";
import "./result.css";

interface Props {
  matchId: string;
  moment: Moment;
  /** The viewer saw the deal end, and has not come back to it later. */
  justEnded: boolean;
}

function useSettlement(match_id: string) {
  const summary = useResource(
    match_id,
    () => answer(api.GET("/v1/matches/{match_id}/summary", { params: { path: { match_id } } })),
    { news: ["wallet"], pollMs: ({ settled }) => (settled ? null : 1000) },
  ).data;
  const settled = summary?.settled;
  useEffect(() => {
    if (settled) void Promise.all([wallet.refresh(), me.refresh()]);
  }, [settled]);
  return summary;
}

function headline(mine: SeatResult | undefined): string {
  const t = filyaWords().result;
  if (!mine) return t.over;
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
  const withheld = summary?.withheld ?? [];
  return (
    <div class="page result">
      <div class="stack centred">
        <h1 ref={heading} tabIndex={-1} class={won ? "sign won" : "sign"}>
          {title}
        </h1>
        {mine && (
          <p class="takings">
            <Money amount={withheld.length > 0 ? 0 : mine.net} signed />
            <span>{t.gained(mine.experience)}</span>
          </p>
        )}
        <p class="soft small">
          {modeWords(scene.mode).name}
          {result && ` · ${t.nextDealer(seatName(scene, result.next_dealer))}`}
        </p>
      </div>
      <NextDeal matchId={matchId} settled={summary?.settled ?? false}>
        <a class="button quiet" href={replayAddress(matchId)}>
          {t.replay}
        </a>
      </NextDeal>
      {result ? (
        <ul class={`accounts of-${seats.length} bare-list`}>
          {seats.map((index) => (
            <SeatAccount key={index} scene={scene} seat={index} unpaid={withheld.length > 0} />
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
    </div>
  );
}
