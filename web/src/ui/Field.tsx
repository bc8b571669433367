import type { InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";

type Props = InputHTMLAttributes<HTMLInputElement> & {
  label: string;
  hint?: string;
  /** Shown in place of the hint. */
  problem?: string;
};

export function Field({ label, hint, problem, ...input }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...input}
        id={id}
        class="input"
        aria-describedby={`${id}-note`}
        aria-invalid={Boolean(problem)}
      />
      <p id={`${id}-note`} class={problem ? "small loss" : "small soft"} aria-live="polite">
        {problem ?? hint}
      </p>
    </div>
  );
}
