/** A list of listeners to one kind of event. */

export interface Signal<Details extends unknown[]> {
  /** Adds a listener, and returns the function that removes it. */
  on(listener: (...details: Details) => void): () => void;
  emit(...details: Details): void;
}

export function createSignal<Details extends unknown[] = []>(): Signal<Details> {
  const listeners = new Set<(...details: Details) => void>();
  return {
    on(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    emit(...details) {
      // A press that opens a menu must reach neither that menu nor one that it has just closed.
      for (const listener of [...listeners]) if (listeners.has(listener)) listener(...details);
    },
  };
}
