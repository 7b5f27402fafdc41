import type { ReactNode } from 'react';
import { Checkbox } from './field';

interface Props {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

/** A checkbox whose whole row is the target. */
export function CheckRow({ checked, onChange, children }: Props) {
  return (
    <label className="flex min-h-11 min-w-0 cursor-pointer items-center gap-3 py-1.5 text-sm">
      <Checkbox checked={checked} onChange={(event) => onChange(event.target.checked)} />
      <span className="min-w-0 flex-1">{children}</span>
    </label>
  );
}
