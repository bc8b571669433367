import { words } from "../i18n/words";
import { Field } from "../ui/Field";
import { accountWords } from "./words";

interface Props {
  value: string;
  change(password: string): void;
  isNew?: boolean;
}

export function PasswordField({ value, change, isNew = false }: Props) {
  const t = accountWords();
  return (
    <Field
      label={isNew ? t.newPassword : t.currentPassword}
      hint={isNew ? words().account.passwordHint : undefined}
      type="password"
      required
      autocomplete={isNew ? "new-password" : "current-password"}
      value={value}
      onInput={(event) => change(event.currentTarget.value)}
    />
  );
}
