import { useLayoutEffect } from "preact/hooks";
import { isPassing } from "../../../api/refused";
import { formatMoment } from "../../../i18n/format";
import type { PageProps } from "../../../shell/routes";
import { CopyLink } from "../../../ui/CopyLink";
import { DeadEnd } from "../../../ui/DeadEnd";
import { DialogButton } from "../../../ui/forms";
import { Await } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { matchAddress, replayAddress } from "../../addresses";
import { HUB } from "../game";
import { MatchMenu } from "../match/MatchMenu";
import { Scoreboard } from "../match/Scoreboard";
import { StillPitch } from "../pitch/StillPitch";
import type { Played, Ruleset, View } from "../types";
import { boufbowlWords, teamName } from "../words";
import { Booth } from "./Booth";
import { Screening } from "./Screening";
import { useFilm } from "./useFilm";
import { useProjector } from "./useProjector";
import "../match/match.css";

export default function ReplayPage({ id }: PageProps) {
  const film = useFilm(id, true);
  if (film.error && !isPassing(film.error))
    return <DeadEnd error={film.error} href={HUB} label={boufbowlWords().pages.back} />;
  return <Await of={film}>{(data) => <Replay {...data} matchId={id} turns={film.turns} />}</Await>;
}

interface Props {
  matchId: string;
  view: View;
  rules: Ruleset;
  startedAt: number;
  turns: Played[];
}

/** `?turn=` names the one to begin with. */
function Replay({ matchId, view, rules, startedAt, turns }: Props) {
  const { replay: t, stadiums } = boufbowlWords();
  const { projector, showing, played, story } = useProjector(turns, rules, { stays: true });
  const title = `${t.title} · ${view.teams.map(teamName).join(" – ")}`;
  useTitle(title);
  useLayoutEffect(() => {
    const first = turns[Number(new URLSearchParams(location.search).get("turn")) - 1] ?? turns[0];
    if (first) projector.open(first);
  }, [turns.length > 0]);
  const path = replayAddress(matchId);
  const number = played?.turn.number ?? 1;

  return (
    <div class="fills-screen bb-match bb-replay" data-shows="film">
      <h1 class="unseen">{title}</h1>
      <Scoreboard view={view} projector={projector}>
        <MatchMenu view={view} rules={rules} path={path} />
      </Scoreboard>
      {showing ? (
        <Screening view={view} turn={showing.played.turn} story={story} projector={projector} />
      ) : (
        <StillPitch view={view} />
      )}
      <Booth view={view} projector={projector} played={played} story={story}>
        <a class="button quiet" href={matchAddress(matchId)}>
          {view.ending ? t.result : t.live}
        </a>
        <DialogButton label={t.share}>
          {() => (
            <>
              <p>
                {stadiums[view.stadium]} · {formatMoment(startedAt)}
              </p>
              <CopyLink label={t.link} path={path} />
              {number > 1 && (
                <CopyLink label={t.linkFrom(number)} path={`${path}?turn=${number}`} />
              )}
            </>
          )}
        </DialogButton>
      </Booth>
    </div>
  );
}
