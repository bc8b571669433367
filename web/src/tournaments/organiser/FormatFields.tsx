import { GAME, useGame } from "../../games/filya/game";
import { modeWords } from "../../games/filya/names";
import { Field } from "../../ui/Field";
import { Select } from "../../ui/Select";
import type { Format } from "../types";
import { tournamentWords } from "../words";

const MAX_AMOUNT = 100_000_000;
const MAX_PRIZES = 20;

/** The rulebook's, as a start for a new tournament. */
export const USUAL: Format = {
  title: "",
  game: GAME,
  mode: "tournament_single",
  matches: 10,
  replays: 2,
  prizes: [10_000, 5_000, 3_000].map((amount) => ({ silver: amount, experience: amount })),
  house_budget: 0,
  house_wait_ms: 60_000,
  bot_accounts: false,
};

interface NumberProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  hint?: string;
  change(value: number): void;
}

export function Whole({ value, min = 0, change, ...rest }: NumberProps) {
  return (
    <Field
      {...rest}
      type="number"
      required
      min={min}
      value={Number.isNaN(value) ? "" : value}
      onInput={(event) => change(event.currentTarget.valueAsNumber)}
    />
  );
}

export function FormatFields({ format, change }: { format: Format; change(to: Format): void }) {
  const t = tournamentWords().organiser;
  const modes = useGame().data?.modes.filter((mode) => mode.tournament) ?? [];
  const set = (changes: Partial<Format>) => change({ ...format, ...changes });
  const { prizes } = format;
  return (
    <>
      <Field
        label={t.name}
        maxLength={60}
        placeholder={modeWords(format.mode).name}
        value={format.title}
        onInput={(event) => set({ title: event.currentTarget.value })}
      />
      <Select
        label={t.mode}
        options={modes.map(({ name }) => name)}
        chosen={format.mode}
        name={(mode) => modeWords(mode).name}
        choose={(mode) => set({ mode })}
      />
      <div class="field-pairs">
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
        {prizes.flatMap((prize, index) =>
          (["silver", "experience"] as const).map((part) => (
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
          onClick={() => set({ prizes: [...prizes, { silver: 0, experience: 0 }] })}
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
