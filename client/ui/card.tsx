import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { cn } from './cn';

export const CARD = 'min-w-0 rounded-2xl border bg-surface p-4 md:p-5';

interface Props {
  title?: string;
  description?: ReactNode;
  icon?: LucideIcon;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Card({ title, description, icon: Icon, action, className, children }: Props) {
  const id = useId();
  return (
    <section aria-labelledby={title && id} className={cn(CARD, 'flex flex-col gap-4', className)}>
      {title && (
        <div className="flex items-start justify-between gap-3">
          <div className="min-w-0">
            <h2 id={id} className="flex items-center gap-2 font-semibold">
              {Icon && <Icon aria-hidden className="size-4.5 shrink-0 text-muted" />}
              {title}
            </h2>
            {description && <p className="mt-1 text-sm text-muted">{description}</p>}
          </div>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}
