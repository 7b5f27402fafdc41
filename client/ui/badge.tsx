import type { ComponentProps } from 'react';
import { cn } from './cn';
import { TEXT_TONES, TINTS, type Tone } from './tone';

export function Badge({
  tone = 'neutral',
  className,
  ...props
}: ComponentProps<'span'> & { tone?: Tone }) {
  return (
    <span
      className={cn(
        'inline-flex shrink-0 items-center gap-1 rounded-full px-2.5 py-0.5 text-xs font-semibold whitespace-nowrap [&_svg]:size-3.5',
        TINTS[tone],
        TEXT_TONES[tone],
        className,
      )}
      {...props}
    />
  );
}
