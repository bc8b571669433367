import { Level } from "../../../account/Level";
import { me } from "../../../account/player";
import { useShared } from "../../../api/resource";
import type { Summary } from "../../../api/types";
import { formatMoment } from "../../../i18n/format";
import { words } from "../../../i18n/words";
import { Money } from "../../../ui/Money";
import { PagedList } from "../../../ui/PagedList";
import { Await } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { matchAddress, replayAddress } from "../../addresses";
import { pastMatches } from "../../served";
import { GAME, LOBBY } from "../game";
import { modeWords, nameIn } from "../names";
import { standing } from "../result/standing";
import { Verdict } from "../result/Verdict";
import type { SeatResult } from "../types";
import { filyaWords } from "../words";
import "./history.css";

export default function HistoryPage() {
  const t = filyaWords().history;
  const title = words().shell.history;
  useTitle(title);
  const empty = (
    <>
      <p>{t.empty}</p>
      <a class="button primary" href={LOBBY}>
        {t.first}
      </a>
    </>
  );
  return (
    <div class="page medium">
      <h1 class="sign">{title}</h1>
      <Await of={useShared(me)}>
        {({ account_id }) => (
          <>
            <div class="sheet">
              <Level />
            </div>
            <div class="sheet stack history">
              <PagedList load={(page) => pastMatches(GAME, page)} empty={empty}>
                {(deal) => <PastDeal key={deal.match_id} deal={deal} accountId={account_id} />}
              </PagedList>
            </div>
          </>
        )}
      </Await>
    </div>
  );
}

function PastDeal({ deal, accountId }: { deal: Summary; accountId: string }) {
  const { history: t, result } = filyaWords();
  const seat = deal.seats.findIndex((each) => each.account_id === accountId);
  const mine = deal.results[seat]?.detail as SeatResult | null | undefined;
  const others = deal.seats
    .filter((_, index) => index !== seat)
    .map((other) => nameIn(deal.mode, other));
  return (
    <li>
      <div>
        <a href={matchAddress(deal.match_id)}>
          <strong>{modeWords(deal.mode).name}</strong>
        </a>{" "}
        {mine ? (
          <Verdict verdict={mine.verdict} />
        ) : (
          <span class="tag">{deal.finished ? result.voided : t.inPlay}</span>
        )}
        {mine && (
          <p class="small">
            {result.tricks(mine.side_tricks)} · {standing(mine)}
          </p>
        )}
        <p class="small soft">
          {formatMoment(deal.started_at)} · {others.join(", ")}
        </p>
      </div>
      {mine && (
        <div class="end">
          <Money amount={deal.withheld.length > 0 ? 0 : mine.net} signed />
          <a class="small" href={replayAddress(deal.match_id)}>
            {t.replay}
          </a>
        </div>
      )}
    </li>
  );
}
