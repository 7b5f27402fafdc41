import { Minus, Plus } from 'lucide-react';
import { useId } from 'react';
import { Button } from './button';
import { Input } from './field';

interface Props {
  label: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
}

/** A small whole number, set by thumb or typed. */
export function Stepper({ label, value, min = 0, max, onChange }: Props) {
  const id = useId();
  const set = (next: number) => onChange(Math.min(Math.max(Math.trunc(next) || min, min), max));
  return (
    <div className="flex items-center gap-2">
      <label htmlFor={id} className="flex-1 text-sm font-medium">
        {label}
      </label>
      <Button
        variant="secondary"
        size="icon"
        aria-label="Fewer"
        aria-controls={id}
        disabled={value <= min}
        onClick={() => set(value - 1)}
      >
        <Minus />
      </Button>
      <Input
        id={id}
        inputMode="numeric"
        value={value}
        onFocus={(event) => event.target.select()}
        onChange={(event) => set(Number(event.target.value))}
        className="w-14 px-0 text-center tabular-nums"
      />
      <Button
        variant="secondary"
        size="icon"
        aria-label="More"
        aria-controls={id}
        disabled={value >= max}
        onClick={() => set(value + 1)}
      >
        <Plus />
      </Button>
    </div>
  );
}
