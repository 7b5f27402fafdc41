import { Slot } from 'radix-ui';
import type { ComponentProps } from 'react';
import { cn } from './cn';

const VARIANTS = {
  default: 'bg-accent text-on-accent hover:bg-accent/90',
  secondary: 'bg-raised text-ink hover:bg-line',
  outline: 'border border-edge/60 text-ink hover:bg-raised',
  ghost: 'text-muted hover:bg-raised hover:text-ink',
  link: 'text-accent underline-offset-4 hover:underline',
  accent: 'bg-accent/10 text-accent hover:bg-accent/15',
  destructive: 'border border-critical/50 text-critical hover:bg-critical/10',
  critical: 'bg-critical text-on-status hover:bg-critical/90',
  warning: 'bg-warning text-on-status hover:bg-warning/90',
};

const SIZES = {
  default: 'min-h-11 px-4 text-sm',
  sm: 'min-h-11 px-3 text-sm md:min-h-9',
  lg: 'min-h-13 px-6 text-base',
  icon: 'size-11',
};

interface Props extends ComponentProps<'button'> {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  /** Styles the only child, such as a link, instead of rendering a button. */
  asChild?: boolean;
}

export function Button({
  variant = 'default',
  size = 'default',
  asChild,
  className,
  ...props
}: Props) {
  const classes = cn(
    'inline-flex shrink-0 items-center justify-center gap-2 rounded-lg font-semibold',
    'disabled:pointer-events-none disabled:opacity-50 [&_svg]:size-4.5 [&_svg]:shrink-0',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
  return asChild ? (
    <Slot.Root className={classes} {...props} />
  ) : (
    <button type="button" className={classes} {...props} />
  );
}
