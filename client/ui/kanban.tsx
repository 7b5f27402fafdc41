import {
  closestCenter,
  DndContext,
  DragOverlay,
  KeyboardSensor,
  PointerSensor,
  pointerWithin,
  useDraggable,
  useDroppable,
  useSensor,
  useSensors,
  type Announcements,
  type CollisionDetection,
  type KeyboardCoordinateGetter,
} from '@dnd-kit/core';
import { GripVertical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge } from './badge';
import { cn } from './cn';
import { ScrollList } from './scroll-list';

const ACTIVATION_PX = 8;
const CARD = 'flex items-start rounded-xl border bg-surface';
const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export interface KanbanColumn<Card> {
  id: string;
  title: string;
  emptyText: string;
  cards: readonly Card[];
}

interface Look<Card> {
  nameOf: (card: Card) => string;
  renderCard: (card: Card) => ReactNode;
  /** The id of a card to mark and scroll to. */
  highlight?: string | null;
}

/** An arrow key moves a card a whole column, whether they stand side by side or are stacked. */
const toNextColumn: KeyboardCoordinateGetter = (
  event,
  { context: { over, collisionRect, droppableContainers, droppableRects } },
) => {
  const step = STEPS[event.code];
  if (step === undefined || collisionRect === null) return undefined;
  const columns = droppableContainers.getEnabled();
  const next = columns[columns.findIndex(({ id }) => id === over?.id) + step];
  const rect = next && droppableRects.get(next.id);
  return (
    rect && {
      x: rect.left + (rect.width - collisionRect.width) / 2,
      y: rect.top + (rect.height - collisionRect.height) / 2,
    }
  );
};

const columnUnderCard: CollisionDetection = (drag) => {
  const { left, top, width, height } = drag.collisionRect;
  const found = pointerWithin({
    ...drag,
    pointerCoordinates: drag.pointerCoordinates ?? { x: left + width / 2, y: top + height / 2 },
  });
  return found.length > 0 || drag.pointerCoordinates ? found : closestCenter(drag);
};

function DraggableCard<Card extends { id: string }>({
  card,
  nameOf,
  renderCard,
  highlight,
}: Look<Card> & { card: Card }) {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, isDragging } = useDraggable({
    id: card.id,
  });
  const isMarked = card.id === highlight;
  return (
    <div
      ref={setNodeRef}
      {...listeners}
      className={cn(CARD, isDragging && 'border-dashed', isMarked && 'border-accent')}
    >
      <button
        ref={setActivatorNodeRef}
        type="button"
        {...attributes}
        aria-label={`Drag ${nameOf(card)}`}
        className="grid h-11 w-9 shrink-0 cursor-grab! touch-none place-items-center rounded-lg text-muted"
      >
        <GripVertical aria-hidden className="size-4" />
      </button>
      {renderCard(card)}
    </div>
  );
}

function Column<Card extends { id: string }>({
  column,
  ...look
}: Look<Card> & { column: KanbanColumn<Card> }) {
  const { setNodeRef, isOver } = useDroppable({ id: column.id });
  const { title, cards, emptyText } = column;
  return (
    <section
      ref={setNodeRef}
      aria-label={title}
      className={cn(
        'flex min-w-0 flex-col gap-2 rounded-2xl bg-raised p-2 md:min-h-64',
        isOver && 'ring-2 ring-accent',
      )}
    >
      <h2 className="flex items-center justify-between gap-2 p-2 text-sm font-semibold">
        {title} <Badge className="bg-surface">{cards.length}</Badge>
      </h2>
      {cards.length === 0 && <p className="p-4 text-center text-sm text-muted">{emptyText}</p>}
      <ScrollList entries={cards} marked={look.highlight}>
        {(card) => <DraggableCard card={card} {...look} />}
      </ScrollList>
    </section>
  );
}

interface Props<Card> extends Look<Card> {
  columns: readonly KanbanColumn<Card>[];
  onMove: (card: Card, columnId: string) => void;
}

/** Columns of cards that are moved by pointer, touch or keyboard. */
export function Kanban<Card extends { id: string }>({ columns, onMove, ...look }: Props<Card>) {
  const [dragged, setDragged] = useState<Card>();
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: ACTIVATION_PX } }),
    useSensor(KeyboardSensor, { coordinateGetter: toNextColumn, scrollBehavior: 'instant' }),
  );
  const columnOf = (over: { id: unknown } | null) => columns.find(({ id }) => id === over?.id);
  const announcements: Announcements = {
    onDragStart: () => 'Picked up.',
    onDragOver: ({ over }) => `Over ${columnOf(over)?.title ?? 'no column'}.`,
    onDragEnd: ({ over }) => (over ? `Dropped in ${columnOf(over)?.title}.` : 'Not moved.'),
    onDragCancel: () => 'Not moved.',
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={columnUnderCard}
      accessibility={{ announcements }}
      onDragStart={({ active }) =>
        setDragged(columns.flatMap(({ cards }) => cards).find(({ id }) => id === active.id))
      }
      onDragCancel={() => setDragged(undefined)}
      onDragEnd={({ over }) => {
        const target = columnOf(over);
        if (dragged && target && !target.cards.some(({ id }) => id === dragged.id))
          onMove(dragged, target.id);
        setDragged(undefined);
      }}
    >
      <div className="grid gap-3 md:grid-cols-3">
        {columns.map((column) => (
          <Column key={column.id} column={column} {...look} />
        ))}
      </div>
      <DragOverlay dropAnimation={null}>
        {dragged && (
          <div inert className={cn(CARD, 'border-accent pl-9 shadow-xl')}>
            {look.renderCard(dragged)}
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}
