import { useAction } from "../api/useAction";
import { Poster } from "../games/Poster";
import type { Stall } from "../games/stall";
import { say } from "../i18n/language";
import { words } from "../i18n/words";
import { Problem } from "../ui/states";

export function StallCard({ stall, signedIn }: { stall: Stall; signedIn: boolean }) {
  const { busy, error, run } = useAction();
  const { game, doors = [] } = stall;
  const open = doors.filter(({ only }) => !only || (only === "player") === signedIn);
  return (
    <article class="stall sheet awning" style={{ "--stripe": stall.paint }}>
      <a href={`/${game}`} tabIndex={-1} aria-label={say(stall.name)}>
        <Poster game={game} />
      </a>
      <h2>{say(stall.name)}</h2>
      <p>{say(stall.pitch)}</p>
      <p class="soft small">{say(stall.facts)}</p>
      <div class="stall-doors">
        <Problem error={error} />
        <div class="row">
          <a class="button primary" href={`/${game}`}>
            {say(stall.enter)}
          </a>
          {open.map(
            (door) =>
              "act" in door && (
                <button
                  key={door.text.en}
                  type="button"
                  class="button"
                  aria-disabled={busy}
                  onClick={() => run(door.act)}
                >
                  {say(door.text)}
                </button>
              ),
          )}
        </div>
        <div class="row small">
          <a href={`/${game}/rules`}>{words().shell.rules}</a>
          {open.map(
            (door) =>
              "href" in door && (
                <a key={door.href} href={door.href}>
                  {say(door.text)}
                </a>
              ),
          )}
        </div>
      </div>
    </article>
  );
}
