import { useState } from 'react';
import { editLocation } from '@shared/inventory/decide-locations';
import { isWithin, placesOf, type Place } from '@shared/inventory/locations';
import { LIMITS } from '@shared/limits';
import { changedFields } from '@shared/log/changes';
import { useCommand } from '@client/store/use-command';
import { useHousehold } from '@client/store/use-household';
import { Choice } from '@client/ui/choice';
import { Field, Input } from '@client/ui/field';
import { FormDialog } from '@client/ui/form-dialog';
import { Switch } from '@client/ui/switch';

export function LocationDialog({ place, onClose }: { place: Place; onClose: () => void }) {
  const { inventory } = useHousehold();
  const run = useCommand();
  const [draft, setDraft] = useState(place);
  const parents = [...placesOf(inventory).values()].filter(
    ({ id }) => !isWithin(inventory, id, place.id),
  );

  function save() {
    const wanted = changedFields(place, draft);
    const name = draft.name.trim() || place.name;
    if (run((household) => editLocation(household.inventory, place.id, wanted), `Saved ${name}`))
      onClose();
  }

  return (
    <FormDialog title="Edit Location" action="Save Changes" onSubmit={save} onClose={onClose}>
      <Field label="Name">
        <Input
          value={draft.name}
          maxLength={LIMITS.nameLength}
          onChange={({ target }) => setDraft({ ...draft, name: target.value })}
        />
      </Field>
      <Choice<string | null>
        label="Inside"
        value={draft.parentId}
        options={[[null, 'No other place'], ...parents.map(({ id, path }) => [id, path] as const)]}
        onChange={(parentId) => setDraft({ ...draft, parentId })}
      />
      <Switch
        label="Chilled"
        hint="Food kept here spoils in an outage, so it does not count."
        checked={draft.chilled}
        onChange={(chilled) => setDraft({ ...draft, chilled })}
      />
      <Switch
        label="Portable"
        hint="What is kept here comes along if you have to leave."
        checked={draft.portable}
        onChange={(portable) => setDraft({ ...draft, portable })}
      />
    </FormDialog>
  );
}
