import { Level } from "../../../account/Level";
import { me, wallet } from "../../../account/player";
import { useShared } from "../../../api/resource";
import { words } from "../../../i18n/words";
import { useStore } from "../../../lib/store";
import { town } from "../../../town/state";
import { placeName } from "../../../town/words";
import { Await } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { useGame } from "../game";
import { lessonSeen } from "../lesson/seen";
import { NpcCard } from "../npcs/NpcCard";
import { filyaWords } from "../words";
import { Stalls } from "./Stalls";
import "./lobby.css";

export default function LobbyPage() {
  const t = filyaWords();
  useTitle(t.name);
  const mine = useShared(town).data;
  const inDebt = (useShared(wallet).data?.balances.silver ?? 0) < 0;
  const seen = useStore(lessonSeen) === "yes";
  const isNewcomer = useShared(me).data?.experience === 0 && !seen;

  return (
    <div class="page">
      <h1 class="sign">{t.name}</h1>
      <p class="centred small lobby-place">
        {mine && (
          <>
            {t.lobby.place(placeName(mine.place))} <a href="/town">{t.lobby.map}</a>
          </>
        )}
      </p>
      {isNewcomer && (
        <div class="notice">
          <p>
            <strong>{t.lobby.newHere}</strong> {t.lobby.lessonPitch}
          </p>
          <a class="button gold" href="/filya/lesson">
            {t.lobby.takeLesson}
          </a>
        </div>
      )}
      {inDebt && <p class="notice problem">{words().wallet.debtExplained}</p>}
      <Await of={useGame()}>{(game) => <Stalls {...game} mine={mine} />}</Await>
      {mine && <NpcCard place={mine.place} />}
      <div class="sheet lobby-foot">
        <Level />
        <div class="row">
          <a class="button" href="/tournaments">
            {t.lobby.tournaments}
          </a>
          <a class="button" href="/history?game=filya">
            {t.lobby.history}
          </a>
          <a class="button" href="/filya/rules">
            {words().shell.rules}
          </a>
          <a class="button" href="/filya/lesson">
            {t.lobby.lesson}
          </a>
        </div>
      </div>
    </div>
  );
}
