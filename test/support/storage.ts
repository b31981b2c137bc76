/** A stand-in for `localStorage`. */

/** Like a browser's, it holds `quota` characters of keys and values. */
export function fakeStorage(items = {}, quota = 5_000_000) {
  const storage = {
    items,
    quota,
    get length() {
      return Object.keys(items).length;
    },
    key: (i) => Object.keys(items)[i] ?? null,
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      const size = Object.entries({ ...items, [key]: text })
        .flat()
        .join('').length;
      if (size > storage.quota) throw new DOMException('Full', 'QuotaExceededError');
      items[key] = text;
    },
  };
  return storage;
}
