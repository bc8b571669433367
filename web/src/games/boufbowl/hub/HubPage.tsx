import type { ComponentChildren } from "preact";
import { token } from "../../../api/http";
import { useResource } from "../../../api/resource";
import { useAction } from "../../../api/useAction";
import { PastMatches, pastMatches } from "../../../history/PastMatches";
import { useStore } from "../../../lib/store";
import { engagementOf, joinQueue, openTable } from "../../../seating/ticket";
import { useQueues } from "../../../seating/useQueues";
import { Loading, Problem } from "../../../ui/states";
import { Poster } from "../../Poster";
import { Emblem } from "../art/Emblem";
import { StadiumArt } from "../art/StadiumArt";
import { useClub } from "../club/useClub";
import { Frame } from "../Frame";
import { GAME, HUB } from "../game";
import type { ClassName, Mode, StadiumName } from "../types";
import { boufbowlWords } from "../words";
import { InPlay } from "./InPlay";
// It words the refusals about the jail.
import "../../../town/words";
import "./hub.css";

export default function HubPage() {
  const t = boufbowlWords();
  return <Frame title={t.pages.name}>{useStore(token) ? <ForCoach /> : <ForVisitor />}</Frame>;
}

function Welcome({ children }: { children: ComponentChildren }) {
  const t = boufbowlWords().hub;
  return (
    <section class="sheet bb-welcome">
      <Poster game={GAME} />
      <div class="stack">
        <h2>{t.welcome}</h2>
        <p>{t.lead}</p>
        {children}
      </div>
    </section>
  );
}

function ForVisitor() {
  const t = boufbowlWords().hub;
  return (
    <>
      <Welcome>
        <a class="button primary large" href={`/sign-up?next=${HUB}`}>
          {t.join}
        </a>
      </Welcome>
      <InPlay />
    </>
  );
}

function ForCoach() {
  const { hub: t, modes } = boufbowlWords();
  const past = useResource(GAME, () => pastMatches(GAME, undefined));
  const waiting = useQueues(GAME).data?.find(({ mode }) => mode === "quick")?.waiting.length ?? 0;
  const isNew = past.data?.items.length === 0;
  // Nothing is offered before it is known which comes first, or a button would move under a finger.
  if (!past.data && !past.error) return <Loading />;
  return (
    <>
      {isNew && (
        <Welcome>
          <Play modes={["guided"]} large />
          <p class="soft small">{modes.guided.about}</p>
        </Welcome>
      )}
      <div class="bb-ways">
        <Way emblem="xelor" title={t.bots} about={t.aboutBots}>
          <Play modes={["easy", "hard"]} />
        </Way>
        <Way emblem="iop" title={modes.quick.name} about={modes.quick.about}>
          {waiting > 0 && <p class="gain small">{t.waiting(waiting)}</p>}
          <Play modes={["quick"]} />
        </Way>
        <Way emblem="pandawa" title={modes.friendly.name} about={modes.friendly.about}>
          <Play modes={["friendly"]} />
        </Way>
        <Way emblem="feca" title={t.tournament} about={t.aboutTournament}>
          <a class="button" href="/tournaments">
            {t.calendar}
          </a>
        </Way>
        {!isNew && (
          <Way emblem="sadida" title={modes.guided.name} about={modes.guided.about}>
            <Play modes={["guided"]} />
          </Way>
        )}
        <OwnClub />
      </div>
      <div class="bb-columns">
        <InPlay />
        <section class="sheet stack">
          <h2>{t.history}</h2>
          <PastMatches game={GAME} empty={t.noHistory} />
        </section>
      </div>
    </>
  );
}

interface WayProps {
  emblem: ClassName;
  title: string;
  about: string;
  children: ComponentChildren;
}

function Way({ emblem, title, about, children }: WayProps) {
  return (
    <section class="sheet bb-way-to-play">
      <Emblem of={emblem} />
      <div>
        <h2>{title}</h2>
        <p class="small soft">{about}</p>
      </div>
      <div class="stack">{children}</div>
    </section>
  );
}

type Offered = Exclude<Mode, "qualifier" | "knockout">;

function Play({ modes, large }: { modes: Offered[]; large?: boolean }) {
  const { play: t, goThere } = boufbowlWords().hub;
  const { busy, error, run } = useAction();
  const elsewhere = engagementOf(error);
  return (
    <>
      <Problem error={error}>
        {elsewhere && (
          <a class="button" href={elsewhere}>
            {goThere}
          </a>
        )}
      </Problem>
      <div class="row">
        {modes.map((mode) => (
          <button
            key={mode}
            type="button"
            class={large ? "button primary large" : mode === "quick" ? "button primary" : "button"}
            data-mode={mode}
            aria-disabled={busy}
            onClick={() => run(() => (mode === "friendly" ? openTable : joinQueue)(GAME, mode))}
          >
            {t[mode]}
          </button>
        ))}
      </div>
    </>
  );
}

function OwnClub() {
  const t = boufbowlWords();
  const club = useClub().data;
  if (!club) return null;
  const stadium = club.stadium as StadiumName;
  return (
    <section class="sheet bb-way-to-play">
      <StadiumArt of={stadium} />
      <div>
        <h2 class="typed">{club.name}</h2>
        <p class={club.legal ? "small soft" : "small loss"}>
          {club.legal ? t.hub.home(t.stadiums[stadium]) : t.club.illegal}
        </p>
      </div>
      <div class="stack">
        <a class="button" href={`${HUB}/club`}>
          {t.pages.club}
        </a>
      </div>
    </section>
  );
}
