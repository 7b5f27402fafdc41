import { Minus, Trash2 } from 'lucide-react';
import { formatDate } from '@shared/calendar';
import { consumeOne, removeItem } from '@shared/inventory/decide-items';
import type { Item } from '@shared/inventory/item';
import { placeOf } from '@shared/inventory/locations';
import { formatQuantity } from '@shared/inventory/units';
import { capitalize } from '@shared/text';
import { ExpiryBadge } from '@client/components/expiry-badge';
import { useCommand } from '@client/store/use-command';
import { useHousehold } from '@client/store/use-household';
import { Button } from '@client/ui/button';

interface Props {
  items: readonly Item[];
  onEdit: (item: Item) => void;
}

export function ItemList({ items, onEdit }: Props) {
  const household = useHousehold();
  const run = useCommand();
  return (
    <ul className="divide-y rounded-2xl border bg-surface">
      {items.map((item) => (
        <li key={item.id} className="flex items-center gap-2 py-2.5 pr-2 pl-4">
          <div className="min-w-0 flex-1">
            <button
              type="button"
              onClick={() => onEdit(item)}
              className="min-h-6 max-w-full text-left font-medium hover:underline"
            >
              {item.name}
            </button>
            <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
              <span className="font-semibold text-ink tabular-nums">
                {formatQuantity(item.quantity, item.unit)}
              </span>
              <span>{capitalize(item.category)}</span>
              <span className="empty:hidden">{placeOf(household.inventory, item)?.path}</span>
              {item.expiresOn && <span>{formatDate(item.expiresOn)}</span>}
              <ExpiryBadge item={item} />
            </p>
          </div>
          <Button
            variant="secondary"
            size="sm"
            aria-label={`Use one ${item.name}`}
            disabled={item.quantity === 0}
            onClick={() =>
              run(({ inventory }) => consumeOne(inventory, item.id), `Used one ${item.name}`)
            }
          >
            <Minus /> Use one
          </Button>
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Remove ${item.name}`}
            onClick={() =>
              run(({ inventory }) => removeItem(inventory, item.id), `Removed ${item.name}`)
            }
          >
            <Trash2 />
          </Button>
        </li>
      ))}
    </ul>
  );
}
