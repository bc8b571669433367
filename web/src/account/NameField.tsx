import { words } from "../i18n/words";
import { Field } from "../ui/Field";

interface Props {
  label: string;
  value: string;
  change(name: string): void;
}

/** For a name that is being chosen. */
export function NameField({ label, value, change }: Props) {
  return (
    <Field
      label={label}
      hint={words().account.nameHint}
      required
      autocomplete="off"
      spellcheck={false}
      value={value}
      onInput={(event) => change(event.currentTarget.value)}
    />
  );
}
