import { Check, Pencil, Plus, Tags, Trash2, X } from 'lucide-react';
import { useState, type SubmitEvent } from 'react';
import { LIMITS } from '@shared/limits';
import { planTags, removeTag, renameTag } from '@shared/tasks/tags';
import type { Tag } from '@shared/tasks/task';
import { compareNames, counted } from '@shared/text';
import { useCommand } from '@client/store/use-command';
import { useHousehold } from '@client/store/use-household';
import { useTasks } from '@client/store/use-tasks';
import { Button } from '@client/ui/button';
import { Card } from '@client/ui/card';
import { EmptyState } from '@client/ui/empty-state';
import { Field, Input } from '@client/ui/field';
import { Page } from '@client/ui/page';

const selectAll = (input: HTMLInputElement | null) => input?.select();

function TagRow({ tag, uses }: { tag: Tag; uses: number }) {
  const run = useCommand();
  const [name, setName] = useState<string | null>(null);

  function rename(event: SubmitEvent) {
    event.preventDefault();
    if (run(({ tasks }) => renameTag(tasks, tag.id, name ?? ''), `Renamed ${tag.name}`))
      setName(null);
  }

  return name === null ? (
    <li className="flex items-center gap-1 py-1.5">
      <span className="min-w-0 flex-1 font-medium">{tag.name}</span>
      <span className="px-2 text-sm text-muted">{counted(uses, 'task')}</span>
      <Button
        variant="ghost"
        size="icon"
        aria-label={`Rename ${tag.name}`}
        onClick={() => setName(tag.name)}
      >
        <Pencil />
      </Button>
      <Button
        variant="ghost"
        size="icon"
        aria-label={`Remove ${tag.name}`}
        onClick={() => run(({ tasks }) => removeTag(tasks, tag.id), `Removed ${tag.name}`)}
      >
        <Trash2 />
      </Button>
    </li>
  ) : (
    <li className="py-1.5">
      <form onSubmit={rename} className="flex gap-1">
        <Input
          ref={selectAll}
          aria-label={`New name for ${tag.name}`}
          value={name}
          maxLength={LIMITS.nameLength}
          onChange={(event) => setName(event.target.value)}
          onKeyDown={(event) => event.key === 'Escape' && setName(null)}
        />
        <Button type="submit" variant="accent" size="icon" aria-label="Save">
          <Check />
        </Button>
        <Button variant="ghost" size="icon" aria-label="Cancel" onClick={() => setName(null)}>
          <X />
        </Button>
      </form>
    </li>
  );
}

export function TagsPage() {
  const tags = [...useHousehold().tasks.tags.values()].sort((a, b) => compareNames(a.name, b.name));
  const used = useTasks().flatMap((task) => task.tags);
  const run = useCommand();
  const [name, setName] = useState('');

  function add(event: SubmitEvent) {
    event.preventDefault();
    if (run(({ tasks }, { newId }) => planTags(tasks, [name], newId), `Added ${name.trim()}`))
      setName('');
  }

  return (
    <Page title="Manage Tags" subtitle="Renaming a tag changes it on every task">
      <Card className="max-w-2xl">
        <form onSubmit={add} className="flex items-end gap-2">
          <Field label="New tag" className="flex-1">
            <Input
              value={name}
              maxLength={LIMITS.nameLength}
              onChange={(event) => setName(event.target.value)}
            />
          </Field>
          <Button type="submit" disabled={!name.trim()}>
            <Plus /> Add
          </Button>
        </form>
        {tags.length === 0 ? (
          <EmptyState
            icon={Tags}
            title="No tags yet..."
            description="Add one above to group your tasks."
          />
        ) : (
          <ul aria-label="Tags" className="divide-y">
            {tags.map((tag) => (
              <TagRow
                key={tag.id}
                tag={tag}
                uses={used.filter((other) => other === tag.name).length}
              />
            ))}
          </ul>
        )}
      </Card>
    </Page>
  );
}
