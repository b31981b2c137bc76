/** Keeps one JSON document in `localStorage` without ever losing what is there. It is told the format. */

const KEY = 'near-miss';

/** Under keys that start so are notes: small documents of the same format, which the next whole write takes in. */
const NOTE = `${KEY}-run-`;

export interface Format<Data, Loss> {
  readonly empty: Data;
  read(text: string): Data | 'damaged' | 'newer';
  /** Joins what another tab wrote with what this one knows. */
  merge(theirs: Data, ours: Data): Data;
  /** What went from `before` because `after` is at one of the format's own limits, if anything did. */
  pushedOut?(before: Data, after: Data): Loss | undefined;
  /** Ways to make the data a little smaller, the least painful first. Each returns nothing once it is used up. */
  readonly economies: readonly (readonly [loss: Loss, shrink: (data: Data) => Data | undefined])[];
}

type Block = 'newer' | 'unwritable';
export type Trouble = Block | 'damaged' | 'repaired';

export interface Store<Data> {
  get(): Data;
  /** Applies `change` to the very latest data, and writes the result if it differs. */
  update(change: (data: Data) => Data): void;
  /** Stores a small `part` of the data, at a cost that does not grow with the rest. `get` has it after an update. */
  note(name: string, part: Data): void;
  /** Takes in what another tab has written. */
  refresh(): void;
  /** Why changes are not being kept, while they are not. */
  blocked(): Block | undefined;
}

/** Moves damaged text to the first free key. It leaves its own key first, as there may be no room for two copies. */
function setAside(storage: Storage, text: string): void {
  let key = `${KEY}-damaged`;
  for (let n = 2; (storage.getItem(key) ?? text) !== text; n++) key = `${KEY}-damaged-${n}`;
  storage.removeItem(KEY);
  try {
    storage.setItem(key, text);
  } catch (error) {
    storage.setItem(KEY, text);
    throw error;
  }
}

function notesIn(storage: Storage): [key: string, text: string][] {
  const keys = Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? '');
  return keys.filter((key) => key.startsWith(NOTE)).map((key) => [key, storage.getItem(key) ?? '']);
}

/** `open` returns the storage, or throws where the browser blocks it. `report` hears of each trouble as it begins. */
export function createStore<Data extends object, Loss>(
  open: () => Storage,
  format: Format<Data, Loss>,
  report: (trouble: Trouble | Loss) => void,
): Store<Data> {
  let data = format.empty;
  /** `data` as text, kept so that a change is turned into text only once. */
  let text = JSON.stringify(data);
  /** The stored text, and the notes by their keys, that `data` already takes into account. */
  let known: string | null = null;
  const notes = new Map<string, string>();
  /** By name, the notes that could not be stored, which the next update takes in. */
  const refused = new Map<string, Data>();
  let blocked: Block | undefined;
  /** Storage may fill again and again, and the player needs telling only once. */
  const told = new Set<Loss>();

  function block(trouble: Block): void {
    if (trouble !== blocked) report(trouble);
    blocked = trouble;
  }

  function set(next: Data): void {
    data = next;
    text = JSON.stringify(next);
  }

  function put(key: string, value: string): boolean {
    try {
      open().setItem(key, value);
      return true;
    } catch {
      return false;
    }
  }

  /** `data`, and then ever smaller forms of it, each with what it has cost so far. */
  function* forms(): Generator<[Data, Loss[]]> {
    let [form, losses]: [Data, Loss[]] = [data, []];
    yield [form, losses];
    for (const [loss, shrink] of format.economies) {
      for (let next = shrink(form); next; next = shrink(form)) {
        [form, losses] = [next, [...new Set([...losses, loss])]];
        yield [form, losses];
      }
    }
  }

  /** Gives up a little at a time until the data fits. If it never does, nothing is given up. */
  function write(): void {
    // The notes go first, as their room may be needed. Where every write is refused, they could not be put back.
    if (!notesIn(open()).every(([key, note]) => put(key, note))) {
      block('unwritable');
      return;
    }
    for (const key of notes.keys()) open().removeItem(key);
    for (const [form, losses] of forms()) {
      if (!put(KEY, form === data ? text : JSON.stringify(form))) continue;
      if (form !== data) set(form);
      [known, blocked] = [text, undefined];
      notes.clear();
      for (const loss of losses) if (!told.has(loss)) report(loss);
      for (const loss of losses) told.add(loss);
      return;
    }
    for (const [key, note] of notes) put(key, note);
    block('unwritable');
  }

  function repair(damaged: string): void {
    setAside(open(), damaged);
    const hasGoodCopy = text !== JSON.stringify(format.empty);
    report(hasGoodCopy ? 'repaired' : 'damaged');
    if (hasGoodCopy) write();
  }

  function takeIn(theirs: Data, stored: string): void {
    set(format.merge(theirs, data));
    known = stored;
    // Two tabs can write in the same instant. The one that was overwritten puts its part back.
    if (text !== JSON.stringify(format.merge(theirs, format.empty))) write();
  }

  /** A note that cannot be read is left alone. */
  function takeInNotes(): void {
    for (const [key, note] of notesIn(open())) {
      const part = notes.get(key) === note ? undefined : format.read(note);
      if (typeof part !== 'object') continue;
      set(format.merge(data, part));
      notes.set(key, note);
    }
  }

  /** Returns whether the stored text may be overwritten. */
  function refresh(): boolean {
    try {
      const stored = open().getItem(KEY);
      const theirs = stored === null || stored === known ? undefined : format.read(stored);
      if (theirs === 'newer') {
        block('newer');
        return false;
      }
      if (theirs === 'damaged') repair(stored ?? '');
      else if (theirs) takeIn(theirs, stored ?? '');
      takeInNotes();
      return true;
    } catch {
      block('unwritable');
      return false;
    }
  }

  function update(change: (data: Data) => Data): void {
    const writable = refresh();
    const [before, textBefore] = [data, text];
    set(change([...refused.values()].reduce((whole, part) => format.merge(whole, part), data)));
    refused.clear();
    const loss = format.pushedOut?.(before, data);
    if (loss) report(loss);
    if (writable && (text !== textBefore || blocked || notes.size > 0)) write();
  }

  refresh();
  return {
    get: () => data,
    refresh,
    blocked: () => blocked,
    update,
    note(name, part) {
      if (blocked !== 'newer' && put(NOTE + name, JSON.stringify(part))) return;
      refused.set(name, part);
      // A whole write may make room. Once one has failed, it is not tried again every second.
      if (!blocked) update((whole) => whole);
    },
  };
}
