import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';

const ESTIMATED_PX = 84;
const GAP_PX = 8;

interface Props<Entry> {
  entries: readonly Entry[];
  /** The id of an entry to scroll to. */
  marked?: string | null;
  children: (entry: Entry) => ReactNode;
}

function useIsNearScreen(element: Element | null) {
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    if (element === null) return;
    const observer = new IntersectionObserver(
      (changes) => setNear(changes.at(-1)?.isIntersecting === true),
      { rootMargin: '100%' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return isNear;
}

/** A list in a box of its own. It draws only the entries in view, and none while it is far off screen. */
export function ScrollList<Entry extends { id: string }>({
  entries,
  marked,
  children,
}: Props<Entry>) {
  const [box, setBox] = useState<HTMLElement | null>(null);
  const isNear = useIsNearScreen(box);
  const list = useVirtualizer({
    count: entries.length,
    getScrollElement: () => box,
    estimateSize: () => ESTIMATED_PX,
    gap: GAP_PX,
    overscan: 3,
  });

  const showMarked = useEffectEvent(() => {
    const index = entries.findIndex(({ id }) => id === marked);
    if (index < 0) return;
    box?.scrollIntoView({ block: 'center' });
    list.scrollToIndex(index, { align: 'center' });
  });
  useEffect(() => {
    showMarked();
  }, [marked, box]);

  return (
    <div ref={setBox} className="max-h-[min(32rem,60dvh)] overflow-y-auto">
      <ul className="relative" style={{ height: list.getTotalSize() }}>
        {isNear &&
          list.getVirtualItems().map(({ index, start }) => {
            const entry = entries[index];
            return (
              entry && (
                <li
                  key={entry.id}
                  ref={list.measureElement}
                  data-index={index}
                  aria-current={entry.id === marked}
                  aria-setsize={entries.length}
                  aria-posinset={index + 1}
                  className="absolute inset-x-0"
                  style={{ top: start }}
                >
                  {children(entry)}
                </li>
              )
            );
          })}
      </ul>
    </div>
  );
}
