import type { ComponentChildren } from "preact";
import { me } from "../account/player";
import { agenda } from "../agenda/agenda";
import { answer, api } from "../api/http";
import { useShared } from "../api/resource";
import type { Summary } from "../api/types";
import { isMatchId, matchAddress, replayAddress } from "../games/addresses";
import { lazily } from "../games/lazily";
import { Poster } from "../games/Poster";
import { gameName } from "../games/registry";
import { formatMoment } from "../i18n/format";
import { words } from "../i18n/words";
import { Money } from "../ui/Money";
import { PagedList } from "../ui/PagedList";
import { Await } from "../ui/states";
import "./history.css";

const MOST_NAMED = 3;
const TONES: Record<string, string> = { win: "tag good", loss: "tag bad" };

const chroniclers = lazily((stall) => stall.chronicler);

/** A page of the player's own matches: of one game, or with "" of all. */
export async function pastMatches(game: string, page_token: string | undefined) {
  const query = { game: game || undefined, page_token };
  const page = await answer(api.GET("/v1/me/matches", { params: { query } }));
  await chroniclers.load(page.matches.map((match) => match.game));
  return { items: page.matches, next: page.next_page_token, missing: page.missing.map(gameName) };
}

export function PastMatches({ game, empty }: { game: string; empty: ComponentChildren }) {
  return (
    <Await of={useShared(me)}>
      {({ account_id }) => (
        <div class="stack history">
          <PagedList key={game} load={(page) => pastMatches(game, page)} empty={empty}>
            {(match) => <PastMatch key={match.match_id} match={match} accountId={account_id} />}
          </PagedList>
        </div>
      )}
    </Await>
  );
}

function PastMatch({ match, accountId }: { match: Summary; accountId: string }) {
  const t = words().history;
  const seat = match.seats.findIndex((each) => each.account_id === accountId);
  const own = match.results[seat];
  const told = chroniclers.of(match.game)?.(match, own);
  const listed = useShared(agenda).data?.items.find(({ id }) => id === match.match_id);
  // A server may run a game that this client has no pages for.
  const canOpen = isMatchId(match.match_id);
  const isVoided = match.finished && (own?.voided ?? match.results.every((each) => each.voided));
  const verdict = isVoided ? "voided" : match.finished ? (own?.verdict ?? "over") : "playing";
  const others = match.seats
    .filter((_, index) => index !== seat)
    .map((other) => told?.seatName?.(other) ?? other.name)
    .filter(Boolean);
  const named = others.slice(0, MOST_NAMED).join(", ") + (others.length > MOST_NAMED ? "…" : "");
  return (
    <li>
      <Poster game={match.game} small />
      <div>
        <a class="typed" href={canOpen ? matchAddress(match.match_id) : undefined}>
          <strong>
            {[gameName(match.game), told?.title || listed?.text].filter(Boolean).join(" · ")}
          </strong>
        </a>
        <p class="small">
          <span class={TONES[verdict] ?? "tag"}>{t.verdicts[verdict]}</span> {told?.outcome}
        </p>
        <p class="small soft typed">
          {[formatMoment(match.started_at), named].filter(Boolean).join(" · ")}
        </p>
      </div>
      {match.finished && !isVoided && canOpen && (
        <div class="end">
          {told?.silver !== undefined && <Money amount={told.silver} signed />}
          <a class="small" href={replayAddress(match.match_id)}>
            {t.replay}
          </a>
        </div>
      )}
    </li>
  );
}
