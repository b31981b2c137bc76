/** Art is painted by code, which takes time. This keeps each picture once it has been painted. */

/** Wraps `make` so that it runs once for each argument. Nothing may draw on what it returns. */
export function baked<Art, Key = void>(make: (key: Key) => Art): (key: Key) => Art {
  const made = new Map<Key, Art>();
  return (key) => {
    const known = made.get(key);
    if (known !== undefined) return known;
    const art = make(key);
    made.set(key, art);
    return art;
  };
}
