import type { Command, Household } from '@shared/household/state';
import { LocationPlanner } from '@shared/inventory/decide-locations';
import type { Inventory } from '@shared/inventory/inventory';
import type { Item } from '@shared/inventory/item';
import { placeOf, placesOf } from '@shared/inventory/locations';
import { productOf } from '@shared/inventory/suggest';
import { LIMITS } from '@shared/limits';
import { allOf, isRefusal, type Decision, type Draft } from '@shared/log/decision';
import { stableId } from '@shared/log/once';
import type { Replica } from '@shared/log/replica';
import { textOf, type VersionedText } from '@shared/log/versioned-text';
import type { TaskBook } from '@shared/tasks/task';
import { planImport } from './import-items';
import type { SheetItem } from './sheet-row';

/** Two concurrent versions of a text can together be over the limit for one. */
const asOneNote = (text: VersionedText) => textOf(text).slice(0, LIMITS.noteLength);

function rowOf(source: Inventory, item: Item): SheetItem {
  const { id, name, category, quantity, unit, expiresOn } = item;
  const stated = { ...productOf(item), quantity, expiresOn, notes: asOneNote(item.notes) };
  const location = placeOf(source, item)?.path ?? null;
  return { id, isOwnId: true, name, category, quantity, unit, location, expiresOn, stated };
}

function restorePlaces(source: Inventory, target: Inventory): Decision {
  const places = new LocationPlanner(target);
  const marks = [...placesOf(source).values()].map(({ id, path }): Decision => {
    const place = places.plan(path);
    if (isRefusal(place)) return place;
    const { chilled, portable } = source.locations.get(id) ?? {};
    const known = target.locations.get(place.locationId ?? '');
    const isMarked =
      (chilled ?? portable) !== undefined && (known?.chilled ?? known?.portable) === undefined;
    return {
      events: isMarked
        ? [{ type: 'location.edited', v: 1, data: { ...place, chilled, portable } }]
        : [],
    };
  });
  return allOf([{ events: places.events }, ...marks]);
}

function restoreItems(source: Inventory, target: Inventory): Decision {
  const items = [...source.items.values()];
  const plan = planImport(
    target,
    items.map((item) => rowOf(source, item)),
  );
  if (isRefusal(plan)) return plan;
  const attached = plan.itemIds.flatMap((itemId, index) =>
    (items[index]?.attachments ?? [])
      .filter(
        ({ hash }) => !target.items.get(itemId)?.attachments.some((held) => held.hash === hash),
      )
      .map((attachment) => ({ type: 'item.attached', v: 1, data: { itemId, attachment } })),
  );
  // `restorePlaces` has created the places, under the same ids.
  return { events: [...plan.events.filter(({ type }) => type !== 'location.added'), ...attached] };
}

function restoreTasks(source: TaskBook, target: TaskBook): Draft[] {
  const tags = [...source.tags.values()]
    .filter(({ id }) => !target.tags.has(id) && !target.tagForwards.has(id))
    .map(({ id, name }) => ({ type: 'tag.added', v: 1, data: { tagId: id, name } }));
  const tasks = [...source.tasks.values()]
    .filter(({ id }) => !target.tasks.has(id))
    .flatMap(({ id: taskId, title, priority, dueDate, assignee, repeat, status, ...task }) => {
      const tagIds = task.tagIds.map((id) => source.tagForwards.get(id) ?? id);
      const description = asOneNote(task.description);
      const data = { taskId, title, priority, dueDate, assignee, repeat, tagIds, description };
      const moved =
        status === 'todo' ? [] : [{ type: 'task.moved', v: 1, data: { taskId, status } }];
      return [{ type: 'task.added', v: 1, data }, ...moved];
    });
  return [...tags, ...tasks];
}

/** The small slices have no history worth dropping, so their events are simply recorded again. */
function replayRest(source: Replica<Household>, isGuest: boolean): Draft[] {
  const skipped: (keyof Household | null)[] = [null, 'inventory', 'tasks', 'marks'];
  // Someone who brings their data along must not change who lives here, nor start an emergency for them.
  if (isGuest) skipped.push('profile', 'planning', 'incidents');
  return source.events
    .filter(({ event, slice }) => !skipped.includes(slice) && source.counts(event))
    .map(({ event: { id, type, v, once, data } }) => ({
      type,
      v,
      // Coordinates are in no backup, so the household has to give its location again.
      data: { ...(data as object), ...(type === 'profile.edited' && { hasCoordinates: false }) },
      once: once ?? stableId('restored', id),
    }));
}

/**
 * Brings in what another household or epoch holds now, as one action. It leaves the history
 * behind, so it is also how a full log is made small again.
 */
export const restoreContents =
  (source: Replica<Household>, { isSameHousehold = false } = {}): Command =>
  (target) =>
    allOf([
      restorePlaces(source.state.inventory, target.inventory),
      restoreItems(source.state.inventory, target.inventory),
      { events: restoreTasks(source.state.tasks, target.tasks) },
      { events: replayRest(source, !isSameHousehold && target.profile.headcountGiven) },
    ]);
