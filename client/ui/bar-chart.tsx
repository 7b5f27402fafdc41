import { cn } from './cn';

export interface Bar {
  /** Under the bar, where there is room. */
  label: string;
  value: number;
  /** Above the bar, where it differs from the one before. */
  text: string;
  /** For screen readers. */
  description: string;
}

interface Props {
  label: string;
  bars: readonly Bar[];
  /** The value of a full bar. */
  max: number;
}

export function BarChart({ label, bars, max }: Props) {
  const everyNth = Math.ceil(bars.length / 5);
  return (
    <ol aria-label={label} className="flex justify-center gap-1 px-2 pt-5 text-xs tabular-nums">
      {bars.map(({ label: under, value, text, description }, index) => (
        <li key={description} className="max-w-16 min-w-0 flex-1">
          <span className="sr-only">{description}</span>
          <div aria-hidden className="flex h-32 items-end border-b">
            <div
              className="relative min-h-0.5 w-full rounded-t bg-accent/70"
              style={{ height: `${max > 0 ? (value / max) * 100 : 0}%` }}
            >
              {text !== bars[index - 1]?.text && (
                <span className="absolute -top-5 left-1/2 -translate-x-1/2 font-semibold">
                  {text}
                </span>
              )}
            </div>
          </div>
          <div
            aria-hidden
            className={cn(
              'mt-1.5 flex justify-center whitespace-nowrap text-muted',
              index % everyNth !== 0 && 'invisible',
            )}
          >
            {under}
          </div>
        </li>
      ))}
    </ol>
  );
}
