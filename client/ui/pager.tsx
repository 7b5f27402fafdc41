import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from './button';
import { Input } from './field';

interface Props {
  /** From 1. */
  page: number;
  pages: number;
  onPage: (page: number) => void;
  children?: ReactNode;
}

export function Pager({ page, pages, onPage, children }: Props) {
  const [typed, setTyped] = useState<string>();
  function type(text: string) {
    setTyped(text);
    if (parseInt(text) >= 1) onPage(Math.min(parseInt(text), pages));
  }
  return (
    <div className="flex items-center justify-center gap-2 text-sm print:hidden">
      <Button
        variant="secondary"
        size="icon"
        aria-label="Previous page"
        disabled={page <= 1}
        onClick={() => onPage(page - 1)}
      >
        <ChevronLeft />
      </Button>
      <Input
        aria-label="Page number"
        inputMode="numeric"
        value={typed ?? page}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyped(undefined)}
        className="w-16 px-0 text-center"
      />
      <span className="text-muted">of {pages}</span>
      <Button
        variant="secondary"
        size="icon"
        aria-label="Next page"
        disabled={page >= pages}
        onClick={() => onPage(page + 1)}
      >
        <ChevronRight />
      </Button>
      {children}
    </div>
  );
}
