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
  /** An example of a notation, which the browser must then not correct as if it were prose. */
  notation?: string;
}

/** A longer text with its limit. A paste past the limit is kept, and marked, rather than cut. */
export function TextBox(props: Props) {
  const { label, value, change, max, rows = 3, name, required = true, notation } = props;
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
        placeholder={notation}
        spellcheck={!notation}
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
