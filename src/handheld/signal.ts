/** A list of listeners to one kind of news. */

export interface Signal<News extends unknown[]> {
  /** Adds a listener, and gives the function that removes it. */
  on(listener: (...news: News) => void): () => void;
  emit(...news: News): void;
}

export function createSignal<News extends unknown[] = []>(): Signal<News> {
  const listeners = new Set<(...news: News) => void>();
  return {
    on(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    emit(...news) {
      // A press that opens a menu must reach neither that menu nor one that it has just closed.
      for (const listener of [...listeners]) if (listeners.has(listener)) listener(...news);
    },
  };
}
