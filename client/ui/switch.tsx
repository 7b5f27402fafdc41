import { useId, type ReactNode } from 'react';
import { cn } from './cn';

interface Props {
  label: string;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Switch({ label, hint, checked, onChange, disabled }: Props) {
  const id = useId();
  return (
    <div className="flex items-center justify-between gap-4">
      <div className="min-w-0">
        <label htmlFor={id} className="text-sm font-medium">
          {label}
        </label>
        {hint && (
          <p id={`${id}-hint`} className="text-sm text-muted">
            {hint}
          </p>
        )}
      </div>
      <button
        id={id}
        type="button"
        role="switch"
        aria-label={label}
        aria-checked={checked}
        aria-describedby={hint ? `${id}-hint` : undefined}
        disabled={disabled}
        onClick={() => onChange(!checked)}
        className="grid h-11 shrink-0 place-items-center rounded-lg disabled:opacity-50"
      >
        <span
          className={cn(
            'flex h-6 w-11 rounded-full p-0.5 transition-colors',
            checked ? 'bg-accent' : 'bg-edge',
          )}
        >
          <span
            className={cn(
              'size-5 rounded-full bg-surface transition-transform',
              checked && 'translate-x-5',
            )}
          />
        </span>
      </button>
    </div>
  );
}
