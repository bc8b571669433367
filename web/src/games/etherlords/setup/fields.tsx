import { useState } from "preact/hooks";
import { Field } from "../../../ui/Field";
import { Select } from "../../../ui/Select";
import { inUnits, UNIT_MINUTES, type Unit } from "../hub/minutes";
import { RESOURCES } from "../names";
import { etherlordsWords } from "../words";
import { isAmount, limitsOf, type Path, type Setting } from "./numbers";
import type { NumbersForm } from "./useNumbers";
import { setupWords } from "./words";

const shown = (value: number) => (Number.isNaN(value) ? "" : value);

function Whole({ form, path, label }: { form: NumbersForm; path: Path; label: string }) {
  const [min, max] = limitsOf(path);
  return (
    <Field
      type="number"
      inputMode="numeric"
      {...{ label, min, max }}
      name={path}
      value={shown(form.values[path])}
      problem={form.problem(path)}
      onInput={(event) => form.set({ [path]: event.currentTarget.valueAsNumber })}
    />
  );
}

export function SettingField({ form, of }: { form: NumbersForm; of: Setting }) {
  const label = setupWords().settings[of];
  if (!isAmount(of)) return <Whole form={form} path={of} label={label} />;
  return (
    <fieldset class="el-setup-group el-setup-amount">
      <legend>{label}</legend>
      {RESOURCES.map((kind) => (
        <Whole
          key={kind}
          form={form}
          path={`${of}.${kind}`}
          label={etherlordsWords().resources[kind]}
        />
      ))}
    </fieldset>
  );
}

const UNITS = ["none", "minute", "hour", "day"] as const;

/** So many minutes, hours or days, or no deadline. */
export function Deadline({ form, of }: { form: NumbersForm; of: "turn_minutes" | "duel_minutes" }) {
  const t = setupWords();
  const [[amount, unit], setGiven] = useState((): [number, Unit | "none"] =>
    form.values[of] === 0 ? [1, "none"] : inUnits(form.values[of] || 1440),
  );

  function give(amount: number, unit: Unit | "none") {
    setGiven([amount, unit]);
    // A typed 0 is a slip, and must not pass for no deadline.
    form.set({ [of]: unit === "none" ? 0 : (amount || Number.NaN) * UNIT_MINUTES[unit] });
  }

  return (
    <fieldset class="el-setup-group el-setup-deadline">
      <legend>{t.settings[of]}</legend>
      {unit !== "none" && (
        <Field
          type="number"
          inputMode="numeric"
          min={1}
          label={t.howLong}
          name={of}
          value={shown(amount)}
          problem={form.problem(of)}
          onInput={(event) => give(event.currentTarget.valueAsNumber, unit)}
        />
      )}
      <Select
        label={t.unit}
        options={UNITS}
        chosen={unit}
        name={(each) => t.units[each]}
        choose={(each) => give(amount, each)}
      />
    </fieldset>
  );
}
