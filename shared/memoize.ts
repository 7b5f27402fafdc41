/** Caches by identity. Records and slices get a new identity when they change, so nothing goes stale. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value) {
  const cache = new WeakMap<Key, { value: Value }>();
  return (key: Key): Value => {
    let hit = cache.get(key);
    if (hit === undefined) cache.set(key, (hit = { value: compute(key) }));
    return hit.value;
  };
}
