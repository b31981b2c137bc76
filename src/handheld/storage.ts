/** Keeps one JSON document in `localStorage` without ever losing what is there. It is told the format. */

const KEY = 'near-miss';

export interface Format<Data> {
  readonly empty: Data;
  read(text: string): Data | 'damaged' | 'newer';
  /** Joins what another tab wrote with what this one knows. */
  merge(theirs: Data, ours: Data): Data;
}

export type Trouble = 'damaged' | 'newer' | 'unwritable';

export interface Store<Data> {
  get(): Data;
  /** Applies `change` to the very latest data, and writes the result if it differs. */
  update(change: (data: Data) => Data): void;
  /** Takes in what another tab has written. */
  refresh(): void;
  /** Why changes are not being kept, while they are not. */
  blocked(): Exclude<Trouble, 'damaged'> | undefined;
}

/** Copies damaged text under the first free key, so that it overwrites no earlier copy. */
function setAside(storage: Storage, text: string): void {
  let key = `${KEY}-damaged`;
  for (let n = 2; (storage.getItem(key) ?? text) !== text; n++) key = `${KEY}-damaged-${n}`;
  storage.setItem(key, text);
}

/** `open` gives the storage, or throws where the browser blocks it. `report` hears of each trouble as it begins. */
export function createStore<Data extends object>(
  open: () => Storage,
  format: Format<Data>,
  report: (trouble: Trouble) => void,
): Store<Data> {
  let data = format.empty;
  /** The stored text that `data` already takes into account. */
  let known: string | null = null;
  let blocked: ReturnType<Store<Data>['blocked']>;

  function block(trouble: NonNullable<typeof blocked>): void {
    if (trouble !== blocked) report(trouble);
    blocked = trouble;
  }

  /** Answers whether the stored text may be overwritten. */
  function refresh(): boolean {
    try {
      const storage = open();
      const text = storage.getItem(KEY);
      if (text === null || text === known) return true;
      const stored = format.read(text);
      if (stored === 'newer') {
        block('newer');
        return false;
      }
      if (stored === 'damaged') {
        setAside(storage, text);
        storage.removeItem(KEY);
        report('damaged');
      } else {
        data = format.merge(stored, data);
        known = text;
        // Two tabs can write in the same instant. The one that was overwritten puts its part back.
        if (JSON.stringify(data) !== JSON.stringify(format.merge(stored, format.empty)))
          write(JSON.stringify(data));
      }
      return true;
    } catch {
      block('unwritable');
      return false;
    }
  }

  function write(text: string): void {
    try {
      open().setItem(KEY, text);
      known = text;
      blocked = undefined;
    } catch {
      block('unwritable');
    }
  }

  refresh();
  return {
    get: () => data,
    refresh,
    blocked: () => blocked,
    update(change) {
      const writable = refresh();
      const before = JSON.stringify(data);
      data = change(data);
      const text = JSON.stringify(data);
      if (writable && (text !== before || blocked)) write(text);
    },
  };
}
