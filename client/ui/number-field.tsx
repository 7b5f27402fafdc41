import { Field, Input } from './field';

interface Props {
  label: string;
  /** NaN while the field is empty. */
  value: number;
  min?: number;
  max: number;
  step?: number | 'any';
  onChange: (value: number) => void;
}

/** A required number, which the browser checks against its range when the form is submitted. */
export function NumberField({ label, value, min = 0, step = 'any', onChange, max }: Props) {
  return (
    <Field label={label}>
      <Input
        type="number"
        inputMode="decimal"
        required
        {...{ min, max, step }}
        value={Number.isNaN(value) ? '' : value}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </Field>
  );
}
