import { useState } from "preact/hooks";
import { Level } from "../../../account/Level";
import { me, wallet } from "../../../account/player";
import { useShared } from "../../../api/resource";
import type { Mode } from "../../../api/types";
import { useAction } from "../../../api/useAction";
import { words } from "../../../i18n/words";
import { useStore } from "../../../lib/store";
import { joinQueue, openTable } from "../../../seating/ticket";
import { Icon } from "../../../ui/Icon";
import { Await } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { GAME, useGame } from "../game";
import { lessonSeen } from "../lesson/seen";
import { modeWords } from "../names";
import type { Ruleset } from "../types";
import { filyaWords } from "../words";
import { ModeSketch } from "./ModeSketch";
import { Price } from "./Price";
import { SeatingProblem } from "./SeatingProblem";
import { useQueues } from "./useQueues";
import "./lobby.css";

export default function LobbyPage() {
  const t = filyaWords();
  useTitle(t.name);
  const queues = useQueues().data;
  const inDebt = (useShared(wallet).data?.balances.silver ?? 0) < 0;
  const seen = useStore(lessonSeen) === "yes";
  const isNewcomer = useShared(me).data?.experience === 0 && !seen;
  const [lastAsked, setLastAsked] = useState("");
  const { error, run } = useAction();

  const ask = (mode: Mode, request: typeof joinQueue) => {
    setLastAsked(mode.name);
    void run(() => request(GAME, mode.name));
  };
  const waitingFor = (mode: Mode) =>
    queues?.find((queue) => queue.mode === mode.name)?.waiting.map(({ name }) => name) ?? [];

  return (
    <div class="page">
      <h1 class="sign">{t.name}</h1>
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
      <Await of={useGame()}>
        {({ modes, rules }) => (
          <>
            <ul class="stalls bare-list">
              {modes.map((mode) => (
                <Stall
                  key={mode.name}
                  mode={mode}
                  rules={rules}
                  waiting={waitingFor(mode)}
                  error={lastAsked === mode.name ? error : undefined}
                  onJoin={() => ask(mode, joinQueue)}
                  onInvite={() => ask(mode, openTable)}
                />
              ))}
            </ul>
            <p class="soft small centred">{t.lobby.fines(rules.silver)}</p>
          </>
        )}
      </Await>
      <div class="sheet lobby-foot">
        <Level />
        <div class="row">
          <a class="button" href="/filya/history">
            {words().shell.history}
          </a>
          <a class="button" href="/filya/lesson">
            {words().shell.lesson}
          </a>
        </div>
      </div>
    </div>
  );
}

interface StallProps {
  mode: Mode;
  rules: Ruleset;
  waiting: string[];
  error: unknown;
  onJoin(): void;
  onInvite(): void;
}

function Stall({ mode, rules, waiting, error, onJoin, onInvite }: StallProps) {
  const t = filyaWords().lobby;
  const { name, about } = modeWords(mode.name);
  const alone = mode.players === 1;
  const titleId = `mode-${mode.name}`;
  return (
    <li class={`mode sheet awning mode-${mode.name}`}>
      <ModeSketch mode={mode} />
      <div class="mode-words">
        <h2 id={titleId}>{name}</h2>
        <p class="small soft">
          {about} {alone && t.reward(rules.bot_reward)}
        </p>
        <Price mode={mode} />
      </div>
      {!alone && (
        <p class={waiting.length > 0 ? "mode-queue busy" : "mode-queue"}>
          {waiting.length > 0 ? t.waiting(waiting) : t.nobody}
        </p>
      )}
      <div class="mode-actions">
        <button
          type="button"
          class={alone ? "button primary large" : "button primary"}
          aria-describedby={titleId}
          onClick={onJoin}
        >
          {alone ? t.playBot : t.sit}
        </button>
        {!alone && (
          <button type="button" class="button" aria-describedby={titleId} onClick={onInvite}>
            <Icon name="link" />
            {t.invite}
          </button>
        )}
      </div>
      <SeatingProblem error={error} />
    </li>
  );
}
