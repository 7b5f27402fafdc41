import { useSyncExternalStore } from 'react';

const wide = matchMedia('(min-width: 768px)');

function subscribe(onChange: () => void) {
  wide.addEventListener('change', onChange);
  return () => wide.removeEventListener('change', onChange);
}

/** For layouts that differ in structure. Prefer Tailwind's `md:` where classes are enough. */
export const useIsPhone = () => useSyncExternalStore(subscribe, () => !wide.matches);
