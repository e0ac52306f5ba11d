/** Remembers what a function gave for each object, so that later passes over a set do not work it out again. */
export function once<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.getOrInsertComputed(key, compute);
}
