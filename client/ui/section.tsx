import type { ReactNode } from 'react';
import { cn } from './cn';

/** A titled part of a card or a dialog. */
export function Section({
  title,
  className,
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    <section className={cn('flex min-w-0 flex-col gap-2', className)}>
      <h3 className="eyebrow">{title}</h3>
      {children}
    </section>
  );
}

export function Bullets({ items }: { items: readonly string[] }) {
  return (
    <ul className="flex list-disc flex-col gap-1 pl-5 text-sm marker:text-edge">
      {[...new Set(items)].map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}
