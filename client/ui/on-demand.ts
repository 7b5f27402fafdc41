import { lazy, type ComponentType } from 'react';

const waiting: (() => Promise<unknown>)[] = [];

/** Marks code as loaded on first use, and returns its loader. */
export function later<Code>(load: () => Promise<Code>) {
  waiting.push(load);
  return load;
}

/** For a page with no service worker to cache the rest. A failure shows when that code is used. */
export async function loadEverything() {
  while (waiting.length > 0) await Promise.allSettled(waiting.splice(0).map((load) => load()));
}

/**
 * A component whose code loads on first use, which keeps the first dashboard small.
 * Give it no Suspense boundary: the code comes from the cache, and React would hold a fallback for 300 ms.
 */
export function onDemand<Props>(load: () => Promise<ComponentType<Props>>) {
  later(load);
  return lazy(async () => ({ default: await load() }));
}
