import { ChevronDown } from 'lucide-react';
import { createContext, use, useId, type ComponentProps, type ReactNode } from 'react';
import { cn } from './cn';

const ControlProps = createContext<
  Pick<ComponentProps<'input'>, 'id' | 'aria-describedby' | 'aria-invalid'>
>({});

interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string | null;
  className?: string;
  children: ReactNode;
}

/** Labels the Input, Select or Textarea inside it. */
export function Field({ label, hint, error, className, children }: FieldProps) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={cn('grid min-w-0 content-start gap-1.5', className)}>
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      <ControlProps
        value={{
          id,
          'aria-describedby': note ? `${id}-note` : undefined,
          'aria-invalid': Boolean(error),
        }}
      >
        {children}
      </ControlProps>
      {note && (
        <p id={`${id}-note`} className={cn('text-sm', error ? 'text-critical' : 'text-muted')}>
          {note}
        </p>
      )}
    </div>
  );
}

// 16 px on a phone, since iOS zooms in on anything smaller.
const CONTROL =
  'min-h-11 w-full min-w-0 rounded-lg border border-edge bg-canvas px-3 text-base text-ink md:text-sm ' +
  'placeholder:text-muted focus-visible:outline-offset-0 disabled:opacity-60 aria-invalid:border-critical';

export function Input({ className, ...props }: ComponentProps<'input'>) {
  return <input {...use(ControlProps)} className={cn(CONTROL, className)} {...props} />;
}

export function Textarea({ className, ...props }: ComponentProps<'textarea'>) {
  return (
    <textarea
      {...use(ControlProps)}
      rows={3}
      className={cn(CONTROL, 'py-2.5', className)}
      {...props}
    />
  );
}

/** The native control, since a phone's own picker is the easiest to use with one thumb. */
export function Select({ className, ...props }: ComponentProps<'select'>) {
  return (
    <div className={cn('relative min-w-0', className)}>
      <select
        {...use(ControlProps)}
        className={cn(CONTROL, 'appearance-none truncate pr-9')}
        {...props}
      />
      <ChevronDown
        aria-hidden
        className="pointer-events-none absolute top-3.5 right-3 size-4 text-muted"
      />
    </div>
  );
}

export function Checkbox({ className, ...props }: ComponentProps<'input'>) {
  return (
    <input
      type="checkbox"
      className={cn('size-6 shrink-0 cursor-pointer accent-accent', className)}
      {...props}
    />
  );
}
