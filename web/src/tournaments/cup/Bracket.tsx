import { matchAddress, replayAddress } from "../../games/addresses";
import { formatTime } from "../../i18n/format";
import { classes } from "../../lib/classes";
import { range } from "../../lib/range";
import { myId } from "../../town/state";
import { nameOf } from "../../town/words";
import type { Contender, Tie, View } from "../types";
import { tournamentWords } from "../words";
import { roundName } from "./rounds";

export function Bracket({ view: { bracket } }: { view: View }) {
  const t = tournamentWords().cup.bracket;
  const final = bracket.at(-1)?.ties[0];
  if (!final) return null;
  const champion = final.sides.find((side) => side.account_id === final.winner_id);
  return (
    <section class="sheet stack">
      <h2>{t.title}</h2>
      {champion?.account_id && (
        <p class="champion">
          <Trophy /> <strong class="typed">{t.champion(nameOf(champion))}</strong>
        </p>
      )}
      <ol class={classes("bracket bare-list", bracket.length > 3 && "deep")}>
        {bracket.map(({ starts_at, ties }, index) => (
          <li key={starts_at}>
            <h3>
              {roundName(index + 1, bracket.length)}{" "}
              <span class="small soft">{formatTime(starts_at)}</span>
            </h3>
            <ul class="ties bare-list">
              {ties.map((tie, position) => (
                <li key={position}>
                  <Pairing tie={tie} />
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Pairing({ tie }: { tie: Tie }) {
  const { watch, cup } = tournamentWords();
  const t = cup.bracket;
  const { sides, state, match_id, winner_id, walkover_at } = tie;
  const notes: Partial<Record<Tie["state"], string>> = t.notes;
  const note = walkover_at ? t.awaited(formatTime(walkover_at)) : notes[state];
  const isPlaying = state === "playing";
  return (
    <div class={classes("tie", isPlaying && "playing")}>
      {sides.map((side) => (
        <Side
          key={side.seed}
          side={side}
          isThrough={Boolean(winner_id) && side.account_id === winner_id}
        />
      ))}
      {range(2 - sides.length).map((n) => (
        <p key={n} class="side soft">
          {state === "bye" ? t.nobody : t.unknown}
        </p>
      ))}
      {(note || match_id) && (
        <p class="row apart small">
          <span class="soft">{note}</span>
          {match_id && (
            <a
              class={classes("button", isPlaying && "primary")}
              href={isPlaying ? matchAddress(match_id) : replayAddress(match_id)}
            >
              {isPlaying ? watch : cup.replay}
            </a>
          )}
        </p>
      )}
    </div>
  );
}

function Side({ side, isThrough }: { side: Contender; isThrough: boolean }) {
  const t = tournamentWords().cup.bracket;
  if (!side.account_id) return <p class="side soft">{t.seed(side.seed)}</p>;
  return (
    <p class={classes("side", isThrough && "through", side.account_id === myId() && "mine")}>
      <span class="seed">{side.seed}</span> <span class="typed">{nameOf(side)}</span>{" "}
      {isThrough && (
        <span class="gain" role="img" aria-label={t.through}>
          ✓
        </span>
      )}{" "}
      <span>{side.touchdowns}</span>
    </p>
  );
}

function Trophy() {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true" stroke-width="1.6" stroke-linejoin="round">
      <path d="M9 7H4c0 6 2 8 6 9M23 7h5c0 6-2 8-6 9" fill="none" />
      <path d="M9 4h14v8c0 4-2 7-5 8v4h4v4H10v-4h4v-4c-3-1-5-4-5-8z" />
    </svg>
  );
}
