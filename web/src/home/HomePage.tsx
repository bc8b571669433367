import { token } from "../api/http";
import { useAction } from "../api/useAction";
import { Poster as Slate } from "../games/ardoise/Poster";
import { startTrial } from "../games/ardoise/starting";
import { Poster as Turf } from "../games/boufbowl/Poster";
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
        <section class="stall sheet awning">
          <Poster class="stall-picture" />
          <div class="stack">
            <h2>{t.filya.name}</h2>
            <p>{t.filya.pitch}</p>
            <p class="soft small">{t.filya.facts}</p>
            <div class="row">
              <a class="button primary" href="/filya">
                {t.filya.enter}
              </a>
              <a class="button quiet" href="/filya/rules">
                {words().shell.rules}
              </a>
            </div>
          </div>
        </section>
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
        <section class="stall sheet awning">
          <Turf class="stall-picture" />
          <div class="stack">
            <h2>{t.boufbowl.name}</h2>
            <p>{t.boufbowl.pitch}</p>
            <p class="soft small">{t.boufbowl.facts}</p>
            <div class="row">
              <a class="button primary" href="/boufbowl">
                {t.boufbowl.enter}
              </a>
              <a class="button quiet" href="/boufbowl/rules">
                {words().shell.rules}
              </a>
            </div>
          </div>
        </section>
        <div class="row centred">
          <LanguageChoices />
        </div>
      </div>
    </>
  );
}
