import type { ReactNode } from 'react';
import { cn } from '@client/ui/cn';

const ON_SCREEN =
  'not-print:rounded-2xl not-print:border not-print:bg-surface not-print:p-4 not-print:md:p-8';

/** A part of the binder. On paper it starts a new page. */
export function Sheet({
  title,
  note,
  children,
}: {
  title: string;
  note: string;
  children: ReactNode;
}) {
  return (
    <section
      aria-label={title}
      className={cn(
        'mb-5 space-y-5 text-sm print:mb-0 print:not-first-of-type:break-before-page',
        ON_SCREEN,
      )}
    >
      <header className="flex flex-wrap items-baseline justify-between gap-x-4 border-b-2 border-ink pb-2">
        <h2 className="text-2xl font-semibold tracking-tight">{title}</h2>
        <p className="text-muted">{note}</p>
      </header>
      {children}
    </section>
  );
}

export function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="mb-4 break-inside-avoid space-y-1">
      <h3 className="text-base font-semibold">{title}</h3>
      {children}
    </div>
  );
}

/** Its heading repeats on each page that it runs onto. The first column takes the spare width. */
export function Table({
  columns,
  rows,
}: {
  columns: readonly string[];
  rows: readonly (readonly string[])[];
}) {
  return (
    <table className="w-full table-fixed text-left tabular-nums">
      <thead className="break-after-avoid">
        <tr className="border-b border-ink">
          {columns.map((column, index) => (
            <th
              key={index}
              className={index === 0 ? 'w-[46%] py-1 text-base font-semibold' : 'py-1 pl-2 eyebrow'}
            >
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row} className="break-inside-avoid border-b">
            {cells.map((cell, index) => (
              <td key={index} className="h-7 py-1 align-top not-first:pl-2">
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const blankRows = (rows: number, columns: number) =>
  Array.from({ length: rows }, () => Array<string>(columns).fill(''));
