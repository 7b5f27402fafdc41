import { Boxes, Plus, Upload } from 'lucide-react';
import { useMemo, useState } from 'react';
import { earliestFirst, type Item } from '@shared/inventory/item';
import { compareNames } from '@shared/text';
import { ItemFormDialog } from '@client/components/item-form-dialog';
import { useHousehold } from '@client/store/use-household';
import { Button } from '@client/ui/button';
import { EmptyState } from '@client/ui/empty-state';
import { Page } from '@client/ui/page';
import { ImportDialog } from './import-dialog';
import { ItemList } from './item-list';

export function InventoryPage() {
  const { inventory } = useHousehold();
  const [dialog, setDialog] = useState<'add' | 'import' | Item | null>(null);
  const items = useMemo(
    () =>
      [...inventory.items.values()].sort(
        (a, b) => compareNames(a.name, b.name) || earliestFirst(a, b),
      ),
    [inventory],
  );
  const close = () => setDialog(null);

  return (
    <Page
      title="Inventory Management"
      subtitle="Track your emergency preparedness supplies and equipment"
      actions={
        <>
          <Button variant="outline" onClick={() => setDialog('import')}>
            <Upload /> Import
          </Button>
          <Button onClick={() => setDialog('add')}>
            <Plus /> Add Item
          </Button>
        </>
      }
    >
      {items.length > 0 ? (
        <ItemList items={items} onEdit={setDialog} />
      ) : (
        <EmptyState
          icon={Boxes}
          title="No supplies yet"
          description="Start with your water, or bring in the spreadsheet that you already keep."
        >
          <Button onClick={() => setDialog('add')}>Add your first supply</Button>
        </EmptyState>
      )}
      {dialog === 'import' && <ImportDialog onClose={close} />}
      {dialog !== null && dialog !== 'import' && (
        <ItemFormDialog item={dialog === 'add' ? undefined : dialog} onClose={close} />
      )}
    </Page>
  );
}
