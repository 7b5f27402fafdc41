import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';

interface Props<Row> {
  /** What one row is, such as "device". */
  noun: string;
  rows: readonly Row[];
  blank: Row;
  onChange: (rows: Row[]) => void;
  children: (row: Row, change: (fields: Partial<Row>) => void) => ReactNode;
}

/** A short list of records inside a form. */
export function RowEditor<Row extends object>({
  noun,
  rows,
  blank,
  onChange,
  children,
}: Props<Row>) {
  return (
    <>
      {rows.map((row, index) => (
        <fieldset
          key={index}
          aria-label={`${noun} ${index + 1}`}
          className="flex min-w-0 items-start gap-1 rounded-xl border p-3 pr-1"
        >
          <div className="grid min-w-0 flex-1 grid-cols-2 gap-3 md:grid-cols-3">
            {children(row, (fields) => onChange(rows.with(index, { ...row, ...fields })))}
          </div>
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Remove ${noun} ${index + 1}`}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          >
            <Trash2 />
          </Button>
        </fieldset>
      ))}
      <Button
        variant="secondary"
        size="sm"
        className="self-start"
        onClick={() => onChange([...rows, blank])}
      >
        <Plus /> Add a {noun}
      </Button>
    </>
  );
}
