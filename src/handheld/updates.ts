/**
 * Registers the service worker that keeps the game offline, and lets a new version take over only
 * when no tab is in use. An old tab could not save its run once a new version had rewritten the save.
 */

/** Milliseconds between looks for a new version in an app left open. */
const CHECK_EVERY = 30 * 60 * 1000;

/** Every tab in use shares this Web Lock, and a takeover needs it alone. */
const IN_USE = 'near-miss-in-use';

export interface Updates {
  /** Whether the page may reload now without the player losing anything. It starts as false. */
  setSafe(safe: boolean): void;
}

/** Shares the lock until the function it returns is called. */
function markInUse(): () => void {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  // Blocked storage refuses locks, but then there is no service worker to hold back.
  navigator.locks.request(IN_USE, { mode: 'shared' }, () => released).catch(() => {});
  return release;
}

function keepLooking(registration: ServiceWorkerRegistration): void {
  const look = (): void => {
    // A look that fails is made again at the next occasion.
    if (navigator.onLine && !document.hidden) registration.update().catch(() => {});
  };
  look();
  setInterval(look, CHECK_EVERY);
  addEventListener('online', look);
  document.addEventListener('visibilitychange', look);
}

/** Calls `listener` whenever a new worker has been downloaded or has taken over. */
function onProgress(registration: ServiceWorkerRegistration, listener: () => void): void {
  const follow = (): void => registration.installing?.addEventListener('statechange', listener);
  follow();
  registration.addEventListener('updatefound', follow);
  navigator.serviceWorker.addEventListener('controllerchange', listener);
}

function activateWhenIdle({ waiting }: ServiceWorkerRegistration): void {
  if (!waiting) return;
  void navigator.locks.request(IN_USE, async () => {
    // A tab that came into use during the wait is queued behind this. It will try when it is idle again.
    const { pending = [] } = await navigator.locks.query();
    if (pending.some(({ name, mode }) => name === IN_USE && mode === 'shared')) return;
    waiting.postMessage({ type: 'SKIP_WAITING' });
  });
}

export function watchForUpdates(): Updates {
  // The dev server has no worker, and browsers allow none over plain HTTP.
  if (import.meta.env.DEV || !('serviceWorker' in navigator) || !navigator.locks) return { setSafe() {} };

  let release: (() => void) | undefined = markInUse();
  let advance = (): void => {};

  async function watch(): Promise<void> {
    const { controller } = navigator.serviceWorker;
    await navigator.serviceWorker.register('./sw.js');
    const registration = await navigator.serviceWorker.ready;
    const ownVersion = controller ?? registration.active;
    advance = () => {
      if (release) return;
      // Without its parameters, or a link would start its run again.
      if (registration.active !== ownVersion) location.replace(location.origin + location.pathname);
      else activateWhenIdle(registration);
    };
    onProgress(registration, advance);
    keepLooking(registration);
    advance();
  }
  watch().catch((error: unknown) => console.warn('Near Miss cannot be kept for offline play.', error));

  return {
    setSafe(safe) {
      if (safe) {
        release?.();
        release = undefined;
        advance();
      } else release ??= markInUse();
    },
  };
}
