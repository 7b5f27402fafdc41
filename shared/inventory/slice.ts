import type { Logged, Slice } from '@shared/log/slice';
import { itemEvents, locationEvents, type InventoryEvent, type LocationEvent } from './events';
import { evolveItems } from './fold-items';
import { evolveLocations } from './fold-locations';
import { emptyInventory, type Inventory } from './inventory';

const isLocationEvent = (event: Logged<InventoryEvent>): event is Logged<LocationEvent> =>
  event.type.startsWith('location.');

export const inventorySlice: Slice<Inventory, InventoryEvent> = {
  events: [...itemEvents, ...locationEvents],
  initial: emptyInventory,
  evolve(inventory, event) {
    if (isLocationEvent(event)) evolveLocations(inventory, event);
    else evolveItems(inventory, event);
  },
};
