import { Copy } from 'lucide-react';
import { Button } from './button';
import { Field, Input } from './field';
import { showDone, showError } from './toast';

export function CopyField({ label, value }: { label: string; value: string }) {
  const copy = () =>
    navigator.clipboard.writeText(value).then(
      () => showDone('Copied'),
      () => showError('The browser would not copy it. Select the text and copy it by hand.'),
    );
  return (
    <Field label={label}>
      <div className="flex gap-2">
        <Input readOnly value={value} onFocus={(event) => event.target.select()} />
        {'clipboard' in navigator && (
          <Button variant="secondary" onClick={() => void copy()}>
            <Copy /> Copy
          </Button>
        )}
      </div>
    </Field>
  );
}
