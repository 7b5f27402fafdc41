import { Anchor } from 'lucide-react';

export function Logo({ markOnly }: { markOnly?: boolean }) {
  return (
    <span className="inline-flex items-center gap-2.5 text-lg font-semibold tracking-tight text-ink">
      <span className="grid size-8 shrink-0 place-items-center rounded-lg bg-accent text-on-accent">
        <Anchor aria-hidden className="size-5" />
      </span>
      <span className={markOnly ? 'sr-only' : undefined}>Holdfast</span>
    </span>
  );
}
