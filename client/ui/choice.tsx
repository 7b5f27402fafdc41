import { Field, Select } from './field';

interface Props<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
  className?: string;
}

/** A labelled select that hands back the option's own typed value. */
export function Choice<Value extends string | number | null>({
  label,
  value,
  options,
  onChange,
  className,
}: Props<Value>) {
  return (
    <Field label={label} className={className}>
      <Select
        value={String(value)}
        onChange={({ target }) => {
          const chosen = options[target.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([option, text]) => (
          <option key={String(option)} value={String(option)}>
            {text}
          </option>
        ))}
      </Select>
    </Field>
  );
}
