import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from './cn';
import { TEXT_TONES, TINTS, type Tone } from './tone';

const ICONS = {
  neutral: Info,
  accent: Info,
  good: CircleCheck,
  warning: TriangleAlert,
  critical: CircleAlert,
};

interface Props {
  tone?: Tone;
  title?: string;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Notice({ tone = 'neutral', title, action, className, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === 'critical' ? 'alert' : undefined}
      className={cn(
        'flex flex-wrap items-center gap-3 rounded-xl p-3.5 text-sm',
        TINTS[tone],
        className,
      )}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-3">
        <Icon aria-hidden className={cn('size-5 shrink-0', TEXT_TONES[tone])} />
        <div className="min-w-0">
          {title && <p className="font-semibold">{title}</p>}
          {children}
        </div>
      </div>
      {action}
    </div>
  );
}
