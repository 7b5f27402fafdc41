import { useMemo, useState, type ReactNode } from 'react';
import { usageOf } from '@shared/household/usage';
import { findItems, groupLots, type LotGroup } from '@shared/inventory/browse';
import { nameKey } from '@shared/text';
import { useHousehold, useStore } from '@client/store/use-household';
import { useToday } from '@client/store/use-today';
import { Input } from '@client/ui/field';

const SHOWN = 30;

interface Props {
  children: (group: LotGroup) => ReactNode;
  /** Offered under the list, for a name that it lacks. */
  whenTyped?: (name: string) => ReactNode;
}

/** What was used lately comes first, then food and water. The order holds while the list is open. */
export function ItemPicker({ children, whenTyped }: Props) {
  const { inventory } = useHousehold();
  const { replica } = useStore();
  const today = useToday();
  const [search, setSearch] = useState('');
  const [recent] = useState(() =>
    usageOf(replica, Date.now()).map(({ item }) => nameKey(item.name)),
  );
  const groups = useMemo(() => {
    const rankOf = ({ next }: LotGroup) =>
      recent.indexOf(nameKey(next.name)) + 1 ||
      recent.length + (['food', 'water'].includes(next.category) ? 1 : 2);
    return groupLots(findItems(inventory, { search }, today))
      .map((group) => ({ group, rank: rankOf(group) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ group }) => group);
  }, [inventory, search, today, recent]);
  return (
    <>
      <Input
        type="search"
        aria-label="Find an item"
        placeholder="Type to find it"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      {search.trim() && whenTyped?.(search.trim())}
      {groups.length === 0 && <p className="text-muted">Nothing like that is listed.</p>}
      <ul className="divide-y">
        {groups.slice(0, SHOWN).map((group) => (
          <li key={nameKey(group.next.name)}>{children(group)}</li>
        ))}
      </ul>
      {groups.length > SHOWN && <p className="text-sm text-muted">Type a name to see the rest.</p>}
    </>
  );
}
