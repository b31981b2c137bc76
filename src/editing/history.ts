/** Undo and redo, as a capped list of whole documents. An edit shares all that it leaves alone, so they are cheap. */

export const UNDO_STEPS = 100;

export interface History<Document> {
  /** Both have the nearest to the present last. */
  readonly past: readonly Document[];
  readonly future: readonly Document[];
  readonly present: Document;
}

export function createHistory<Document>(present: Document): History<Document> {
  return { past: [], future: [], present };
}

/** An edit that changes nothing is no step, and leaves what was undone to be redone. */
export function withStep<Document>(history: History<Document>, next: Document): History<Document> {
  const { past, present } = history;
  if (JSON.stringify(next) === JSON.stringify(present)) return history;
  return { past: [...past, present].slice(-UNDO_STEPS), future: [], present: next };
}

export function undo<Document>(history: History<Document>): History<Document> {
  const { past, future, present } = history;
  const before = past.at(-1);
  if (before === undefined) return history;
  return { past: past.slice(0, -1), future: [...future, present], present: before };
}

export function redo<Document>(history: History<Document>): History<Document> {
  const { past, future, present } = history;
  const after = future.at(-1);
  if (after === undefined) return history;
  return { past: [...past, present], future: future.slice(0, -1), present: after };
}
