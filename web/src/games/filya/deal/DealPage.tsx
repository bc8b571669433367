import { useEffect, useRef } from "preact/hooks";
import type { PageProps } from "../../../shell/routes";
import { DeadEnd } from "../../../ui/DeadEnd";
import { playSound } from "../../../ui/sound";
import { Await, Loading } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { LOBBY, useGame } from "../game";
import { modeWords } from "../names";
import { Result } from "../result/Result";
import { Table } from "../table/Table";
import type { Causes } from "../types";
import { filyaWords } from "../words";
import { Prompt } from "./Prompt";
import type { Moment } from "./presenter";
import { useDeal } from "./useDeal";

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
      {({ rules }) => <LiveTable deal={deal} moment={moment} causes={rules.causes} />}
    </Await>
  );
}

interface LiveTableProps {
  deal: ReturnType<typeof useDeal>;
  moment: Moment;
  causes: Causes;
}

function LiveTable({ deal, moment, causes }: LiveTableProps) {
  const t = filyaWords();
  const myTurn = moment.legal.length > 0;
  const title = `${t.name}: ${modeWords(moment.scene.mode).name}`;
  useTitle(myTurn ? t.table.yourTurn : title);
  useEffect(() => {
    if (myTurn) playSound("turn");
  }, [myTurn]);

  return (
    <>
      <h1 class="unseen">{title}</h1>
      <Table
        scene={moment.scene}
        causes={causes}
        legal={moment.legal}
        clockOffset={moment.clockOffset}
        seedDigest={moment.seedDigest}
        refused={deal.refusal?.card}
        onPlay={deal.play}
        onHurry={deal.hurry}
      >
        <Prompt
          scene={moment.scene}
          myTurn={myTurn}
          refusal={deal.refusal?.text}
          onResume={deal.resume}
        />
      </Table>
    </>
  );
}
