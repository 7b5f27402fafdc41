import { ArrowRight, Eye, Pencil, Trash2 } from 'lucide-react';
import { moveTask, removeTask } from '@shared/tasks/decide-tasks';
import { STATUS_LABELS, STATUSES, type Task } from '@shared/tasks/task';
import { useCommand } from '@client/store/use-command';
import { Menu, MenuItem } from '@client/ui/menu';

export type OpenTask = (opened: { id: string; isEditing: boolean }) => void;

export function TaskMenu({ task, onOpen }: { task: Task; onOpen: OpenTask }) {
  const run = useCommand();
  const { id, title } = task;
  return (
    <Menu label={`Actions for ${title}`}>
      <MenuItem icon={Eye} onSelect={() => onOpen({ id, isEditing: false })}>
        View Details
      </MenuItem>
      <MenuItem icon={Pencil} onSelect={() => onOpen({ id, isEditing: true })}>
        Quick Edit
      </MenuItem>
      {STATUSES.filter((status) => status !== task.status).map((status) => (
        <MenuItem
          key={status}
          icon={ArrowRight}
          onSelect={() => run(moveTask(id, status), `Moved ${title} to ${STATUS_LABELS[status]}`)}
        >
          Move to {STATUS_LABELS[status]}
        </MenuItem>
      ))}
      <MenuItem icon={Trash2} destructive onSelect={() => run(removeTask(id), `Deleted ${title}`)}>
        Delete
      </MenuItem>
    </Menu>
  );
}
