import { useState } from "preact/hooks";
import { levelName } from "../account/Level";
import { me } from "../account/player";
import { AgendaList } from "../agenda/AgendaList";
import { agenda, loadAgenda, useElsewhere } from "../agenda/agenda";
import { isSanction } from "../agenda/entries";
import { guestToken, token } from "../api/http";
import { useResource, useShared } from "../api/resource";
import { stalls } from "../games/registry";
import { words } from "../i18n/words";
import { classes } from "../lib/classes";
import { useStore } from "../lib/store";
import { LanguageChoices } from "../shell/LanguageChoices";
import { useTitle } from "../ui/useTitle";
import { Fairground } from "./Fairground";
import { Programme } from "./Programme";
import { StallCard } from "./StallCard";
import "./home.css";

const FOLDED_TO = 5;
/** A guest gets no news. */
const GUEST_POLL_MS = 10_000;

export default function HomePage() {
  const t = words().home;
  const signedIn = Boolean(useStore(token));
  const guest = useStore(guestToken);
  useTitle(t.title);
  return (
    <>
      <section class={classes("hero", signedIn && "brief")}>
        <div class="hero-words">
          <h1 class="sign">Kermesse</h1>
          {signedIn ? <Greeting /> : <Welcome />}
        </div>
        <Fairground />
      </section>
      <div class="page fair">
        {signedIn ? <Waiting /> : guest && <WaitingForGuest key={guest} />}
        <section class="midway" aria-label={t.games}>
          {stalls.map((stall) => (
            <StallCard key={stall.game} stall={stall} signedIn={signedIn} />
          ))}
        </section>
        <Programme />
      </div>
      {!signedIn && (
        <div class="row centred languages">
          <LanguageChoices />
        </div>
      )}
    </>
  );
}

function Welcome() {
  const t = words().home;
  return (
    <>
      <p class="hero-lead">{t.lead}</p>
      <a class="button primary large" href="/sign-up">
        {t.join}
      </a>
    </>
  );
}

function Greeting() {
  const player = useShared(me).data;
  return (
    <p class="hero-lead">
      {player && (
        <>
          {words().home.hello(player.name)}{" "}
          <a class="tag" href={`/players/${player.account_id}`}>
            {levelName(player)}
          </a>
        </>
      )}
    </p>
  );
}

function Waiting() {
  const [unfolded, setUnfolded] = useState(false);
  const items = useElsewhere();
  const isFolded = !unfolded && items.length > FOLDED_TO + 1;
  // Nothing else on this page leads back to the table that holds him.
  const shown = items.filter(
    (item, index) => !isFolded || index < FOLDED_TO || item.live || isSanction(item),
  );
  return (
    <section class="waiting sheet stack">
      <h2>{words().agenda.title}</h2>
      <AgendaList of={useShared(agenda)} items={shown} />
      {shown.length < items.length && (
        <button type="button" class="button" onClick={() => setUnfolded(true)}>
          {words().states.more}
        </button>
      )}
    </section>
  );
}

function WaitingForGuest() {
  const own = useResource("agenda", loadAgenda, { pollMs: () => GUEST_POLL_MS });
  if (!own.data?.items.length) return null;
  return (
    <section class="waiting sheet stack">
      <h2>{words().agenda.title}</h2>
      <AgendaList of={own} />
      <p class="small soft">{words().home.guest}</p>
    </section>
  );
}
