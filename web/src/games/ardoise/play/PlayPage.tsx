import { useEffect, useMemo, useState } from "preact/hooks";
import { stream } from "../../../api/live";
import { Refused } from "../../../api/refused";
import { words } from "../../../i18n/words";
import { useKeys } from "../../../lib/keys";
import { address } from "../../../lib/router";
import { useStore } from "../../../lib/store";
import type { PageProps } from "../../../shell/routes";
import { DeadEnd } from "../../../ui/DeadEnd";
import { playSound } from "../../../ui/sound";
import { Loading, Pennants } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { Slots } from "../chalk/Slots";
import { Combat } from "../combat/Combat";
import { HUB } from "../game";
import { recallGuest } from "../guests";
import { Lobby } from "../lounge/Lobby";
import { Standings } from "../lounge/Standings";
import type { Desk } from "../types";
import { ardoiseWords } from "../words";
import { Coach } from "./Coach";
import { FaceOff } from "./FaceOff";
import { Focus } from "./Focus";
import { followArrow } from "./keys";
import { isRight, written } from "./Marks";
import { Result } from "./Result";
import { Shop } from "./Shop";
import { StatusBar } from "./StatusBar";
import { useDeskFocus } from "./useDeskFocus";
import { type Live, useMatch } from "./useMatch";
import "../../../town/words";
import "../chalk/chalk.css";
import "./play.css";

export default function PlayPage({ id }: PageProps) {
  const t = ardoiseWords();
  useMemo(() => recallGuest(id), [id]);
  const { live, failure } = useMatch(id);
  if (!useStore(stream)) return <Stranger />;
  if (failure) return <DeadEnd error={failure} href={HUB} label={t.pages.back} />;
  if (!live) return <Loading />;
  const { you, lounge } = live.view;
  if (lounge?.gone === "left" && !lounge.is_host)
    return (
      <DeadEnd
        error={new Refused("NOT_SEATED")}
        href={`/join/${lounge.code}`}
        label={t.lounge.takeSeat}
      />
    );
  if (lounge?.gone && !lounge.is_host)
    return <DeadEnd error={new Refused("REMOVED_FROM_LOUNGE")} href={HUB} label={t.pages.back} />;
  if (lounge && (!you || live.view.round === 0)) return <Lobby live={live} room={lounge} />;
  return you && <Game live={live} you={you} />;
}

function Stranger() {
  const t = ardoiseWords();
  const signIn = `/sign-in?next=${encodeURIComponent(useStore(address))}`;
  useTitle(t.pages.name);
  return (
    <div class="page narrow">
      <div class="sheet awning stack centred">
        <h1>{words().states.cannotOpen}</h1>
        <p>{t.play.stranger}</p>
        <a class="button primary" href={signIn}>
          {words().account.signInShort}
        </a>
        <a class="button" href="/join">
          {t.lounge.join}
        </a>
      </div>
    </div>
  );
}

function Game({ live, you }: { live: Live; you: Desk }) {
  const t = ardoiseWords();
  const { mode, round } = live.view;
  const title = `${t.pages.name} · ${t.modes[mode].name}`;
  const [shownRound, setShownRound] = useState(0);
  const suspense = Boolean(you.fight) && shownRound !== round;
  const last = you.marks.at(-1);
  useTitle(title);
  useEffect(() => {
    if (last && live.witnessed) playSound(isRight(last) ? "turn" : "refused");
  }, [you.marks.length]);
  useKeys(followArrow);
  const keepFocus = useDeskFocus(`${you.phase} ${Boolean(you.question)} ${suspense}`);

  function shown() {
    if (suspense && live.witnessed) live.rest();
    setShownRound(round);
  }

  return (
    <div class="fills-screen ar-room">
      <div class="ar-slate ar-desk" data-phase={you.phase} tabIndex={-1} onFocusIn={keepFocus}>
        <h1 class="unseen">{title}</h1>
        <StatusBar live={live} you={you} suspense={suspense} />
        {you.flagged && you.fight && <p class="ar-coach">{t.play.flagged}</p>}
        {mode === "tutorial" && !suspense && <Coach you={you} round={round} />}
        <Stage live={live} you={you} shown={shown} />
        <p class="unseen" role="status">
          {you.question ? written(you.question.text) : t.play.opened[you.phase]}
        </p>
        <div class="ar-refusal" role="alert">
          {live.refusal && <p>{live.refusal}</p>}
        </div>
      </div>
    </div>
  );
}

function Stage({ live, you, shown }: { live: Live; you: Desk; shown(): void }) {
  const t = ardoiseWords();
  const { phase, fight, opponent } = you;
  const { lounge, round } = live.view;
  if (you.question || phase === "ready" || phase === "focus")
    return <Focus live={live} you={you} />;
  if (phase === "shop") return <Shop live={live} you={you} />;
  if ((phase === "face_off" || phase === "fighting") && opponent)
    return <FaceOff key={round} live={live} you={you} opponent={opponent} />;
  if (fight && opponent)
    return (
      <Combat
        key={round}
        fight={fight}
        slate={you.slate}
        opponent={opponent}
        plays={live.witnessed}
        ended={shown}
      >
        <Result live={live} you={you} />
      </Combat>
    );
  return (
    <div class="ar-stage stack">
      {phase === "over" ? (
        <Result live={live} you={you} />
      ) : (
        <>
          <Slots slate={you.slate} label={t.shop.slate} />
          <p class="loading" role="status">
            <Pennants />
            {!lounge
              ? t.play.seeking
              : phase === "waiting"
                ? t.lounge.nextRoundForYou
                : t.lounge.waitingForOthers}
          </p>
          {lounge && <Standings live={live} room={lounge} />}
        </>
      )}
    </div>
  );
}
