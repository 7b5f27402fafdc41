import { cn } from './cn';
import { TEXT_TONES, type Tone } from './tone';

interface Props {
  /** From 0 to 1. */
  value: number;
  /** Leave it out where the figure stands beside the bar. */
  label?: string;
  tone?: Tone;
  className?: string;
}

export function Progress({ value, label, tone = 'accent', className }: Props) {
  const percent = Math.round(Math.min(Math.max(value, 0), 1) * 100);
  const meaning = label
    ? { role: 'progressbar', 'aria-label': label, 'aria-valuenow': percent }
    : { 'aria-hidden': true };
  return (
    <span
      {...meaning}
      className={cn('block h-2 overflow-hidden rounded-full bg-line', TEXT_TONES[tone], className)}
    >
      <span className="block h-full rounded-full bg-current" style={{ width: `${percent}%` }} />
    </span>
  );
}
