import { useResource } from "../../api/resource";
import { GAME, useGame } from "../../games/filya/game";
import { Field } from "../../ui/Field";
import { Select } from "../../ui/Select";
import { fetchGame } from "../calls";
import { titleOf } from "../Heading";
import type { Cup, Format } from "../types";
import { tournamentWords } from "../words";
import { Whole } from "./Whole";

const MAX_AMOUNT = 100_000_000;
const MAX_PRIZES = 20;
const MINUTE = 60_000;
const NO_PRIZE = { silver: 0, experience: 0, credits: 0 };

/** The rulebook's, as a start for a new tournament. */
export const USUAL: Format = {
  title: "",
  game: GAME,
  mode: "tournament_single",
  matches: 10,
  replays: 2,
  prizes: [10_000, 5_000, 3_000].map((amount) => ({
    ...NO_PRIZE,
    silver: amount,
    experience: amount,
  })),
  house_budget: 0,
  house_wait_ms: 60_000,
  bot_accounts: false,
  cup: null,
};

/** Boufbowl's, with the figures of its ruleset. */
async function usualCup(): Promise<Format> {
  const { game, ruleset } = await fetchGame("boufbowl");
  const { qualifiers, round_ms, win, draw, loss, scored_meetings } = (
    ruleset as { tournament: Cup }
  ).tournament;
  const cup = { qualifiers, round_ms, win, draw, loss, scored_meetings };
  const series = { matches: 0, replays: 0, house_wait_ms: 0, prizes: [] };
  return { ...USUAL, ...series, game, mode: "qualifier", cup };
}

interface Props {
  format: Format;
  change(to: Format): void;
}

export function FormatFields({ format, change }: Props) {
  const t = tournamentWords().organiser;
  const modes = useGame().data?.modes.filter((mode) => mode.tournament) ?? [];
  const cup = useResource("cup", usualCup).data;
  const usual = [...modes.map(({ name }) => ({ ...USUAL, mode: name })), ...(cup ? [cup] : [])];
  const usualOf = (mode: string) => usual.find((each) => each.mode === mode) ?? format;
  const set = (changes: Partial<Format>) => change({ ...format, ...changes });
  const { title, prizes, bot_accounts } = format;
  const parts = format.cup ? (["credits"] as const) : (["silver", "experience"] as const);
  return (
    <>
      <Field
        label={t.name}
        maxLength={60}
        placeholder={titleOf({ ...format, title: "" })}
        value={title}
        onInput={(event) => set({ title: event.currentTarget.value })}
      />
      <Select
        label={t.mode}
        options={usual.map(({ mode }) => mode)}
        chosen={format.mode}
        name={(mode) => titleOf(usualOf(mode))}
        choose={(mode) =>
          set(
            usualOf(mode).game === format.game
              ? { mode }
              : { ...usualOf(mode), title, bot_accounts },
          )
        }
      />
      <div class="field-pairs">
        {format.cup ? (
          <CupFields cup={format.cup} change={(cup) => set({ cup })} />
        ) : (
          <SeriesFields format={format} change={change} />
        )}
        {prizes.flatMap((prize, index) =>
          parts.map((part) => (
            <Whole
              key={`${index} ${part}`}
              label={t[part](index + 1)}
              max={MAX_AMOUNT}
              value={prize[part]}
              change={(amount) =>
                set({ prizes: prizes.map((p, n) => (n === index ? { ...p, [part]: amount } : p)) })
              }
            />
          )),
        )}
      </div>
      <div class="row">
        <button
          type="button"
          class="button"
          disabled={prizes.length >= MAX_PRIZES}
          onClick={() => set({ prizes: [...prizes, NO_PRIZE] })}
        >
          {t.addPrize}
        </button>
        <button
          type="button"
          class="button"
          disabled={prizes.length === 0}
          onClick={() => set({ prizes: prizes.slice(0, -1) })}
        >
          {t.removePrize}
        </button>
      </div>
      <label class="tick">
        <input
          type="checkbox"
          checked={format.bot_accounts}
          onChange={() => set({ bot_accounts: !format.bot_accounts })}
        />
        {t.botAccounts}
      </label>
    </>
  );
}

function SeriesFields({ format, change }: Props) {
  const t = tournamentWords().organiser;
  const set = (changes: Partial<Format>) => change({ ...format, ...changes });
  return (
    <>
      <Whole
        label={t.matches}
        min={1}
        max={50}
        value={format.matches}
        change={(matches) => set({ matches })}
      />
      <Whole
        label={t.replays}
        max={10}
        value={format.replays}
        change={(replays) => set({ replays })}
      />
      <Whole
        label={t.budget}
        hint={t.budgetHint}
        max={MAX_AMOUNT}
        value={format.house_budget}
        change={(house_budget) => set({ house_budget })}
      />
      <Whole
        label={t.wait}
        max={3600}
        value={Math.round(format.house_wait_ms / 1000)}
        change={(seconds) => set({ house_wait_ms: seconds * 1000 })}
      />
    </>
  );
}

function CupFields({ cup, change }: { cup: Cup; change(to: Cup): void }) {
  const t = tournamentWords().organiser.cup;
  const field = (name: keyof Cup, min: number, max: number, unit = 1) => (
    <Whole
      label={t[name]}
      min={min}
      max={max}
      value={Math.round(cup[name] / unit)}
      change={(value) => change({ ...cup, [name]: value * unit })}
    />
  );
  return (
    <>
      {field("qualifiers", 2, 16)}
      {field("round_ms", 1, 120, MINUTE)}
      {field("win", 1, 100)}
      {field("draw", 0, 100)}
      {field("loss", 0, 100)}
      {field("scored_meetings", 1, 100)}
    </>
  );
}
