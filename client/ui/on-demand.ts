import { lazy, type ComponentType } from 'react';

/**
 * A component whose code loads on first use, which keeps the first dashboard small.
 * Give it no Suspense boundary: the code comes from the cache, and React would hold a fallback for 300 ms.
 */
export const onDemand = <Props>(load: () => Promise<ComponentType<Props>>) =>
  lazy(async () => ({ default: await load() }));
