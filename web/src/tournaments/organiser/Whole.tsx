import { Field } from "../../ui/Field";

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
