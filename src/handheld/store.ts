/** Keeps one JSON document in `localStorage` without ever losing what is there. It is told the format. */

const KEY = 'near-miss';

export interface Format<Data> {
  readonly empty: Data;
  read(text: string): Data | 'damaged' | 'newer';
  /** Joins what another tab wrote with what this one knows. */
  merge(theirs: Data, ours: Data): Data;
  /** The data without some of what can be spared, or nothing if there is no more of that. */
  lighten(data: Data): Data | undefined;
  /** The same for the last resort, which costs the player more than a replay. */
  sacrifice(data: Data): Data | undefined;
}

/** What can go wrong, as the player is told it. */
export const TROUBLE = {
  damaged: 'Your save was damaged. It is set aside, and a new one has begun.',
  repaired: 'Your save was damaged while the game was open. The good copy is back.',
  crowded: 'Storage is full, so some replays were dropped. Scores and medals are safe.',
  cramped:
    'Storage is too full to record waiting runs. Arcade goes back to the start of its section, and Classic ends. Scores are safe.',
  newer: 'Your save is from a newer version and is left as it is, so this one cannot save.',
  unwritable: 'The game cannot save: storage is blocked or full.',
} as const;

export type Trouble = keyof typeof TROUBLE;
type Block = Extract<Trouble, 'newer' | 'unwritable'>;

export interface Store<Data> {
  get(): Data;
  /** Applies `change` to the very latest data, and writes the result if it differs. */
  update(change: (data: Data) => Data): void;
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

/** `open` returns the storage, or throws where the browser blocks it. `report` hears of each trouble as it begins. */
export function createStore<Data extends object>(
  open: () => Storage,
  format: Format<Data>,
  report: (trouble: Trouble) => void,
): Store<Data> {
  let data = format.empty;
  /** `data` as text, kept so that a change is turned into text only once. */
  let text = JSON.stringify(data);
  /** The stored text that `data` already takes into account. */
  let known: string | null = null;
  let blocked: Block | undefined;
  /** A run may fill the storage again each second, and the player needs telling only once. */
  const told = new Set<Trouble>();

  function block(trouble: Block): void {
    if (trouble !== blocked) report(trouble);
    blocked = trouble;
  }

  function reportOnce(trouble: Trouble): void {
    if (!told.has(trouble)) report(trouble);
    told.add(trouble);
  }

  function set(next: Data): void {
    data = next;
    text = JSON.stringify(next);
  }

  function store(candidate: string): boolean {
    try {
      open().setItem(KEY, candidate);
    } catch {
      return false;
    }
    known = candidate;
    blocked = undefined;
    return true;
  }

  /** Gives up a little at a time until the data fits. If it never does, nothing is given up. */
  function write(): void {
    const losses = new Set<Trouble>();
    let kept: Data | undefined = data;
    while (kept && !store(kept === data ? text : JSON.stringify(kept))) {
      const lighter: Data | undefined = format.lighten(kept);
      losses.add(lighter ? 'crowded' : 'cramped');
      kept = lighter ?? format.sacrifice(kept);
    }
    if (!kept) block('unwritable');
    else if (kept !== data) {
      set(kept);
      for (const loss of losses) reportOnce(loss);
    }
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

  /** Returns whether the stored text may be overwritten. */
  function refresh(): boolean {
    try {
      const stored = open().getItem(KEY);
      if (stored === null || stored === known) return true;
      const theirs = format.read(stored);
      if (theirs === 'newer') block('newer');
      else if (theirs === 'damaged') repair(stored);
      else takeIn(theirs, stored);
      return theirs !== 'newer';
    } catch {
      block('unwritable');
      return false;
    }
  }

  refresh();
  return {
    get: () => data,
    refresh,
    blocked: () => blocked,
    update(change) {
      const writable = refresh();
      const before = text;
      set(change(data));
      if (writable && (text !== before || blocked)) write();
    },
  };
}
