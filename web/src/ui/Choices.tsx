import type { ComponentChildren } from "preact";

interface Props<T> {
  label: string;
  choices: readonly T[];
  chosen: T;
  name(choice: NoInfer<T>): ComponentChildren;
  choose(choice: NoInfer<T>): void;
}

export function Choices<T extends string>({ label, choices, chosen, name, choose }: Props<T>) {
  return (
    <fieldset class="choices" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === chosen}
          onClick={() => choose(choice)}
        >
          {name(choice)}
        </button>
      ))}
    </fieldset>
  );
}
