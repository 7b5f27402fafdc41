import { Printer } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@client/ui/button';
import { Page } from '@client/ui/page';
import { Segmented } from '@client/ui/segmented';
import { BinLabels } from './bin-labels';
import { Binder } from './binder';

const DOCUMENTS = [
  { value: 'binder', label: 'Binder' },
  { value: 'labels', label: 'Bin labels' },
] as const;

export function BinderPage() {
  const [shown, setShown] = useState<'binder' | 'labels'>('binder');
  return (
    <div className="max-w-4xl">
      <div className="mb-5 print:hidden">
        <Page
          title="Paper Binder"
          subtitle="For when the phones are dead. It fits Letter and A4."
          actions={
            <>
              <Segmented
                label="What to print"
                value={shown}
                options={DOCUMENTS}
                onChange={setShown}
              />
              <Button onClick={() => print()}>
                <Printer /> Print
              </Button>
            </>
          }
        >
          {null}
        </Page>
      </div>
      {shown === 'binder' ? <Binder /> : <BinLabels />}
    </div>
  );
}
