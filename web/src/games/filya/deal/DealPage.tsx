import { useEffect, useRef, useState } from "preact/hooks";
import type { PageProps } from "../../../shell/routes";
import { DeadEnd } from "../../../ui/DeadEnd";
import { playSound } from "../../../ui/sound";
import { Await, Loading } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { LOBBY, useGame } from "../game";
import { modeWords } from "../names";
import { useBanter } from "../npcs/useBanter";
import { CallNews } from "../pro/CallNews";
import { CallOutButton } from "../pro/CallOutButton";
import { Result } from "../result/Result";
import { ShoutButton } from "../shouts/ShoutButton";
import { useBubbles } from "../shouts/useBubbles";
import { foulsAmong } from "../table/duty";
import { PlayedCards } from "../table/PlayedCards";
import { PlayerDialog } from "../table/PlayerDialog";
import { Table } from "../table/Table";
import type { Causes } from "../types";
import { filyaWords } from "../words";
import { Prompt } from "./Prompt";
import type { Moment } from "./presenter";
import { useDeal } from "./useDeal";
import { useSummary } from "./useSummary";

export default function DealPage({ id }: PageProps) {
  const deal = useDeal(id);
  const game = useGame();
  const { moment, failure } = deal;
  const sawPlay = useRef(false);

  if (failure) return <DeadEnd error={failure} href={LOBBY} label={filyaWords().lobby.back} />;
  if (!moment) return <Loading />;
  if (moment.finished) return <Result matchId={id} moment={moment} justEnded={sawPlay.current} />;
  sawPlay.current = true;
  return (
    <Await of={game}>
      {({ rules }) => <LiveTable matchId={id} deal={deal} moment={moment} causes={rules.causes} />}
    </Await>
  );
}

interface LiveTableProps {
  matchId: string;
  deal: ReturnType<typeof useDeal>;
  moment: Moment;
  causes: Causes;
}

function LiveTable({ matchId, deal, moment, causes }: LiveTableProps) {
  const t = filyaWords();
  const { scene } = moment;
  const { seat, call_outs: calls } = scene;
  const looks = useSummary(matchId, false)?.seats;
  const { bubbles, say } = useBubbles(matchId, scene.players);
  useBanter(scene, say);
  const [inspected, inspect] = useState<number | null>(null);
  const myTurn = moment.legal.length > 0;
  const title = `${t.name}: ${modeWords(scene.mode).name}`;
  useTitle(myTurn ? t.table.yourTurn : title);
  useEffect(() => {
    if (myTurn) playSound("turn");
  }, [myTurn]);

  const extras = (
    <>
      {seat !== null && (
        <div class="felt-tools">
          <ShoutButton matchId={matchId} />
          {scene.played && <PlayedCards played={scene.played} trump={scene.trump} />}
        </div>
      )}
      {calls && seat !== null && (
        <CallOutButton scene={scene} seat={seat} calls={calls} onCall={deal.callOut} />
      )}
      {calls && <CallNews scene={scene} calls={calls} />}
      {inspected !== null && (
        <PlayerDialog
          scene={scene}
          seat={inspected}
          look={looks?.[inspected]}
          close={() => inspect(null)}
        />
      )}
    </>
  );
  return (
    <>
      <h1 class="unseen">{title}</h1>
      <Table
        scene={scene}
        causes={causes}
        legal={moment.legal}
        fouls={foulsAmong(moment.legal, scene)}
        looks={looks}
        bubbles={bubbles}
        extras={extras}
        onInspect={inspect}
        clockOffset={moment.clockOffset}
        seedDigest={moment.seedDigest}
        refused={deal.refusal?.card}
        onPlay={deal.play}
        onHurry={deal.hurry}
      >
        <Prompt
          scene={scene}
          myTurn={myTurn}
          refusal={deal.refusal?.text}
          clockOffset={moment.clockOffset}
          onResume={deal.resume}
        />
      </Table>
    </>
  );
}
