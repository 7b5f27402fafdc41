import type { LucideIcon } from 'lucide-react';
import { cn } from './cn';

interface Props<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  options: readonly { value: Value; label: string; icon?: LucideIcon }[];
  className?: string;
}

/** One choice of a few, all in view. */
export function Segmented<Value extends string | number>({
  label,
  value,
  onChange,
  options,
  className,
}: Props<Value>) {
  return (
    <div
      role="group"
      aria-label={label}
      className={cn('inline-flex rounded-lg bg-raised p-0.5', className)}
    >
      {options.map(({ icon: Icon, ...option }) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className={cn(
            'flex min-h-10 flex-auto items-center justify-center gap-2 rounded-md px-3 text-sm font-medium',
            option.value === value
              ? 'bg-surface text-ink ring-1 ring-edge/60'
              : 'text-muted hover:text-ink',
          )}
        >
          {Icon && <Icon aria-hidden className="size-4 shrink-0" />}
          {option.label}
        </button>
      ))}
    </div>
  );
}
