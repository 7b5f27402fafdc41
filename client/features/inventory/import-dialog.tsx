import { useState } from 'react';
import { formatDate } from '@shared/calendar';
import type { DateOrder } from '@shared/exchange/dates';
import { importItems } from '@shared/exchange/import-items';
import { readSheet, type Sheet } from '@shared/exchange/sheet';
import { formatQuantity } from '@shared/inventory/units';
import { LIMITS, megabytes } from '@shared/limits';
import { counted, messageOf } from '@shared/text';
import { useCommand } from '@client/store/use-command';
import { Button } from '@client/ui/button';
import { Dialog, DialogActions } from '@client/ui/dialog';
import { Field, Input } from '@client/ui/field';
import { Notice } from '@client/ui/notice';

const PREVIEW_ROWS = 8;

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const run = useCommand();
  const [file, setFile] = useState<File>();
  const [sheet, setSheet] = useState<Sheet>();
  const [error, setError] = useState<string>();

  async function read(chosen: File | undefined, order?: DateOrder) {
    setFile(chosen);
    setSheet(undefined);
    setError(undefined);
    if (chosen === undefined) return;
    if (chosen.size > LIMITS.spreadsheetBytes)
      return setError(`A spreadsheet can be up to ${megabytes(LIMITS.spreadsheetBytes)}.`);
    try {
      setSheet(readSheet(await chosen.text(), order));
    } catch (problem) {
      setError(messageOf(problem));
    }
  }

  const items = counted(sheet?.items.length ?? 0, 'item');
  return (
    <Dialog
      wide
      title="Import a spreadsheet"
      description="Nothing changes until you confirm."
      onClose={onClose}
    >
      <Field label="Spreadsheet file">
        <Input
          type="file"
          accept=".csv,.tsv,.txt"
          className="py-2.5"
          onChange={(event) => void read(event.target.files?.[0])}
        />
      </Field>
      {error && <Notice tone="critical">{error}</Notice>}
      {sheet?.needsDateOrder && (
        <Notice tone="warning" title="Which comes first in these dates?">
          <div className="mt-2 flex gap-2">
            <Button variant="outline" onClick={() => void read(file, 'mdy')}>
              Month first
            </Button>
            <Button variant="outline" onClick={() => void read(file, 'dmy')}>
              Day first
            </Button>
          </div>
        </Notice>
      )}
      {sheet?.problems.slice(0, PREVIEW_ROWS).map(({ row, message }) => (
        <Notice key={row} tone="warning">
          Row {row} is left out. {message}
        </Notice>
      ))}
      {sheet && (
        <>
          <ul className="divide-y text-sm">
            {sheet.items.slice(0, PREVIEW_ROWS).map((item, index) => (
              <li key={index} className="flex justify-between gap-4 py-2">
                {item.name}
                <span className="text-right text-muted">
                  {[
                    formatQuantity(item.quantity, item.unit),
                    item.location,
                    item.expiresOn && formatDate(item.expiresOn),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </li>
            ))}
          </ul>
          <DialogActions>
            <Button variant="outline" onClick={onClose}>
              Cancel
            </Button>
            <Button
              disabled={sheet.needsDateOrder || sheet.items.length === 0}
              onClick={() => run(importItems(sheet.items), `Imported ${items}`) && onClose()}
            >
              Import {items}
            </Button>
          </DialogActions>
        </>
      )}
    </Dialog>
  );
}
