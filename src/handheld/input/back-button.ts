/** Android's Back button and gesture, which a browser reports to a `CloseWatcher`. */

interface CloseWatcher extends EventTarget {
  destroy(): void;
}
/** The DOM's types lack it, and so do some browsers. */
declare const CloseWatcher: (new () => CloseWatcher) | undefined;

/** Returns the switch: while `leaves` is true, as it is at first, Back is left to the browser. */
export function listenToBackButton(press: () => void): (leaves: boolean) => void {
  let watcher: CloseWatcher | undefined;
  let chord = false;

  // Escape closes a watcher too, unless its `keydown` is cancelled. The keyboard cancels all but a chord.
  addEventListener('keydown', ({ code, defaultPrevented }) => {
    chord = code === 'Escape' && !defaultPrevented;
    if (chord) setTimeout(() => (chord = false));
  });

  function watch(): void {
    if (typeof CloseWatcher === 'undefined') return;
    watcher = new CloseWatcher();
    watcher.addEventListener('close', () => {
      // A watcher closes once. The next must be there before the press, which may open the title.
      watch();
      if (!chord) press();
    });
  }

  return (leaves) => {
    if (leaves) {
      watcher?.destroy();
      watcher = undefined;
    } else if (!watcher) watch();
  };
}
