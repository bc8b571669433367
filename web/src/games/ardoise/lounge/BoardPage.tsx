import type { PageProps } from "../../../shell/routes";
import { DeadEnd } from "../../../ui/DeadEnd";
import { Loading } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { HUB } from "../game";
import { useMatch } from "../play/useMatch";
import { ardoiseWords } from "../words";
import { Invitation } from "./Invitation";
import { Progress } from "./Progress";
import { Standings } from "./Standings";
import "../chalk/chalk.css";
import "../play/play.css";

/** Live standings for a projector. It shows nobody's slate. */
export default function BoardPage({ id }: PageProps) {
  const t = ardoiseWords();
  const { live, failure } = useMatch(id);
  const room = live?.view.lounge;
  useTitle(t.lounge.board);
  if (!live && !failure) return <Loading />;
  if (!live || !room) return <DeadEnd error={failure} href={HUB} label={t.pages.back} />;
  return (
    <div class="fills-screen ar-room">
      <div class="ar-slate ar-board">
        <div class="stack">
          <h1 class="typed">{room.title || t.modes.lounge.name}</h1>
          <Progress live={live} room={room} />
          <Standings live={live} room={room} quiet />
        </div>
        {room.is_host && room.door_open && room.stage !== "over" && <Invitation code={room.code} />}
      </div>
    </div>
  );
}
