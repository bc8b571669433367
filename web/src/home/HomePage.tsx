import type { ComponentType } from "preact";
import { token } from "../api/http";
import { useAction } from "../api/useAction";
import { Poster as Slate } from "../games/ardoise/Poster";
import { startTrial } from "../games/ardoise/starting";
import { Poster as Turf } from "../games/boufbowl/Poster";
import { Poster as Hexes } from "../games/etherlords/Poster";
import { Poster } from "../games/filya/Poster";
import { words } from "../i18n/words";
import { useStore } from "../lib/store";
import { LanguageChoices } from "../shell/LanguageChoices";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { Fairground } from "./Fairground";
import "./home.css";

export default function HomePage() {
  const t = words().home;
  const signedIn = Boolean(useStore(token));
  const trial = useAction();
  useTitle(t.title);
  return (
    <>
      <section class="hero">
        <div class="hero-words">
          <h1 class="sign">Kermesse</h1>
          <p class="hero-lead">{t.lead}</p>
          <div class="row centred">
            <a class="button primary large" href={signedIn ? "/filya" : "/sign-up"}>
              {signedIn ? t.play : t.join}
            </a>
            <a class="button large" href="/filya/lesson">
              {t.learn}
            </a>
          </div>
        </div>
        <Fairground />
      </section>
      <div class="page">
        <Stall game="filya" Picture={Poster} />
        <section class="stall sheet awning">
          <Slate class="stall-picture" />
          <div class="stack">
            <h2>{t.ardoise.name}</h2>
            <p>{t.ardoise.pitch}</p>
            <p class="soft small">{t.ardoise.facts}</p>
            <Problem error={trial.error} />
            <div class="row">
              {!signedIn && (
                <button
                  type="button"
                  class="button primary"
                  aria-disabled={trial.busy}
                  onClick={() => trial.run(startTrial)}
                >
                  {t.ardoise.tryIt}
                </button>
              )}
              <a class={signedIn ? "button primary" : "button"} href="/ardoise">
                {t.ardoise.enter}
              </a>
              <a class="button quiet" href="/join">
                {t.ardoise.haveCode}
              </a>
            </div>
          </div>
        </section>
        <Stall game="boufbowl" Picture={Turf} />
        <Stall game="etherlords" Picture={Hexes} />
        <div class="row centred">
          <LanguageChoices />
        </div>
      </div>
    </>
  );
}

interface StallProps {
  game: "filya" | "boufbowl" | "etherlords";
  Picture: ComponentType<{ class: string }>;
}

function Stall({ game, Picture }: StallProps) {
  const t = words().home[game];
  return (
    <section class="stall sheet awning">
      <Picture class="stall-picture" />
      <div class="stack">
        <h2>{t.name}</h2>
        <p>{t.pitch}</p>
        <p class="soft small">{t.facts}</p>
        <div class="row">
          <a class="button primary" href={`/${game}`}>
            {t.enter}
          </a>
          <a class="button quiet" href={`/${game}/rules`}>
            {words().shell.rules}
          </a>
        </div>
      </div>
    </section>
  );
}
