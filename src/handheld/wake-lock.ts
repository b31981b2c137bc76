/** Keeps the display awake during play, where the browser can. */

/** Returns the switch. The browser drops the lock of a hidden tab, so it is taken again on return. */
export function createWakeLock(): (awake: boolean) => void {
  let wanted = false;
  let lock: WakeLockSentinel | undefined;
  let queue = Promise.resolve();

  async function settle(): Promise<void> {
    const held = lock !== undefined && !lock.released;
    if (held && !wanted) await lock?.release();
    if (wanted && !held && !document.hidden) lock = await navigator.wakeLock?.request('screen');
  }

  function update(): void {
    // One change at a time, so that a quick pause cannot overtake the request before it.
    // A refusal, as in battery saving, only means that the display may dim.
    queue = queue.then(settle).catch(() => {});
  }

  document.addEventListener('visibilitychange', update);
  // Safari grants its first lock only after a gesture, and a run from a link starts with none.
  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, update, { capture: true });
  return (awake) => {
    wanted = awake;
    update();
  };
}
