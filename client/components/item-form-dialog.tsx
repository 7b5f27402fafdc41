import { useId, useState, type SubmitEvent } from 'react';
import { CATEGORIES, knownCategory } from '@shared/inventory/categories';
import type { Item } from '@shared/inventory/item';
import { placesOf } from '@shared/inventory/locations';
import { UNIT_NAMES } from '@shared/inventory/units';
import { LIMITS } from '@shared/limits';
import { KINDS, NO_KIND } from '@shared/supplies/catalogue';
import { inferKind } from '@shared/supplies/infer-kind';
import { capitalize, compareNames } from '@shared/text';
import { useCommand } from '@client/store/use-command';
import { useHousehold } from '@client/store/use-household';
import { Button } from '@client/ui/button';
import { Dialog, DialogActions } from '@client/ui/dialog';
import { Field, Input, Select, Textarea } from '@client/ui/field';
import { Switch } from '@client/ui/switch';
import { CONTENT_FIELDS, draftOf, saveDraft, type ItemDraft } from './item-draft';

const CONTENT_LABELS = {
  gallons: 'Gallons',
  kcal: 'Calories (kcal)',
  wh: 'Watt-hours',
  doses: 'Doses',
};
const KINDS_BY_LABEL = KINDS.toSorted((a, b) => compareNames(a.label, b.label));

interface Props {
  /** Leave it out to add an item. */
  item?: Item;
  /** Starts with the section that decides how the item counts open. */
  showContents?: boolean;
  onClose: () => void;
}

export function ItemFormDialog({ item, showContents, onClose }: Props) {
  const { inventory } = useHousehold();
  const run = useCommand();
  const id = useId();
  const [seen] = useState(item);
  const [draft, setDraft] = useState(() => draftOf(inventory, item));
  const [chosen, setChosen] = useState<Partial<ItemDraft>>({});
  const inferred = inferKind(draft.name, draft.unit);

  function change(fields: Partial<ItemDraft>) {
    const kind =
      seen === undefined && fields.name !== undefined ? inferKind(fields.name) : undefined;
    const suggested = kind && {
      category: kind.category,
      perishable: kind.shelfMonths !== undefined,
    };
    setChosen({ ...chosen, ...fields });
    setDraft({ ...draft, ...suggested, ...chosen, ...fields });
  }

  const text = (field: Exclude<keyof ItemDraft, 'perishable' | 'category'>) => ({
    value: draft[field],
    onChange: (event: { target: { value: string } }) => change({ [field]: event.target.value }),
  });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (run(saveDraft(draft, seen), `${seen ? 'Saved' : 'Added'} ${draft.name.trim()}`)) onClose();
  }

  return (
    <Dialog title={seen ? 'Edit Item' : 'Add Item'} onClose={onClose}>
      <form onSubmit={submit} className="grid gap-4">
        <Field label="Item Name">
          <Input
            {...text('name')}
            required
            maxLength={LIMITS.nameLength}
            autoComplete="off"
            placeholder="Chili 15 oz"
          />
        </Field>
        <div className="grid grid-cols-2 gap-4">
          <Field label="Quantity">
            <Input {...text('quantity')} required inputMode="decimal" />
          </Field>
          <Field label="Unit">
            <Input
              {...text('unit')}
              list={`${id}-units`}
              onFocus={(event) => event.target.select()}
            />
          </Field>
          <Field label="Category">
            <Select
              value={draft.category}
              onChange={(event) => change({ category: knownCategory(event.target.value) ?? '' })}
            >
              <option value="" disabled>
                Choose
              </option>
              {CATEGORIES.map((category) => (
                <option key={category} value={category}>
                  {capitalize(category)}
                </option>
              ))}
            </Select>
          </Field>
          <Field label="Location">
            <Input {...text('location')} list={`${id}-places`} />
          </Field>
        </div>
        <Switch
          label="Perishable"
          checked={draft.perishable}
          onChange={(perishable) => change({ perishable })}
        />
        {draft.perishable && (
          <Field label="Expiration Date">
            <Input {...text('expiresOn')} type="date" max="9999-12-31" />
          </Field>
        )}
        <Field label="Notes">
          <Textarea {...text('notes')} rows={2} maxLength={LIMITS.noteLength} />
        </Field>
        <details open={showContents}>
          <summary className="py-3 text-sm font-medium">How it counts</summary>
          <div className="grid grid-cols-2 gap-4">
            <Field
              label="Kind of supply"
              className="col-span-2"
              hint="Below, enter what one unit holds to replace our figure."
            >
              <Select {...text('kind')}>
                <option value="">From the name: {inferred?.label ?? 'not recognised'}</option>
                <option value={NO_KIND}>None of these</option>
                {KINDS_BY_LABEL.map((kind) => (
                  <option key={kind.id} value={kind.id}>
                    {kind.label}
                  </option>
                ))}
              </Select>
            </Field>
            {CONTENT_FIELDS.map((field) => (
              <Field key={field} label={CONTENT_LABELS[field]}>
                <Input {...text(field)} inputMode="decimal" />
              </Field>
            ))}
          </div>
        </details>
        <datalist id={`${id}-units`}>
          {UNIT_NAMES.map((unit) => (
            <option key={unit}>{unit}</option>
          ))}
        </datalist>
        <datalist id={`${id}-places`}>
          {[...placesOf(inventory).values()].map((place) => (
            <option key={place.id}>{place.path}</option>
          ))}
        </datalist>
        <DialogActions>
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" disabled={!draft.name.trim() || !draft.category}>
            {seen ? 'Save Changes' : 'Add Item'}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
