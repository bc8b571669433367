import { useId } from "preact/hooks";
import { formatNumber } from "../i18n/format";
import { classes } from "../lib/classes";

interface Props {
  label: string;
  value: string;
  change(text: string): void;
  max: number;
  rows?: number;
  name?: string;
  required?: boolean;
}

/** A longer text with its limit. A paste past the limit is kept, and marked, rather than cut. */
export function TextBox({ label, value, change, max, rows = 3, name, required = true }: Props) {
  const id = useId();
  const length = [...value].length;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        class="input"
        name={name}
        rows={rows}
        required={required}
        value={value}
        aria-describedby={`${id}-count`}
        aria-invalid={length > max}
        onInput={(event) => change(event.currentTarget.value)}
      />
      <p id={`${id}-count`} class={classes("small counter", length > max ? "loss" : "soft")}>
        {formatNumber(length)} / {formatNumber(max)}
      </p>
    </div>
  );
}
