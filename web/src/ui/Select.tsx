import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  options: readonly T[];
  chosen: T;
  name(option: NoInfer<T>): string;
  choose(option: NoInfer<T>): void;
}

export function Select<T extends string | number>(props: Props<T>) {
  const { label, options, chosen, name, choose } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={chosen}
        onChange={(event) => choose(options[event.currentTarget.selectedIndex] ?? chosen)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {name(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
