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

/** Calls `look` now, and whenever a new version may have come within reach. */
function keepLooking(look: () => Promise<void>): void {
  const occasion = (): void => {
    // A look that fails, as while the host is half updated, is made again at the next occasion.
    if (navigator.onLine && !document.hidden) look().catch(() => {});
  };
  occasion();
  setInterval(occasion, CHECK_EVERY);
  addEventListener('online', occasion);
  document.addEventListener('visibilitychange', occasion);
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

/** Undefined over plain HTTP, and in a sandboxed frame, where even asking throws. */
function workers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export function watchForUpdates(): Updates {
  // The dev server has no worker.
  if (import.meta.env.DEV || !workers() || !navigator.locks) return { setSafe() {} };

  // The site may have a worker of its own, which `controller` and `ready` then name. It is none of our business.
  const { serviceWorker } = navigator;
  const script = new URL('sw.js', location.href).href;
  const ours = (worker: ServiceWorker | null): ServiceWorker | undefined =>
    worker?.scriptURL === script ? worker : undefined;
  let ownVersion = ours(serviceWorker.controller);
  let registration: ServiceWorkerRegistration | undefined;
  let release: (() => void) | undefined = markInUse();

  function advance(): void {
    if (!registration) return;
    registration.installing?.addEventListener('statechange', advance);
    const active = ours(registration.active);
    ownVersion ??= active;
    if (release) return;
    // Without its parameters, or a link would start its run again.
    if (active && active !== ownVersion) location.replace(location.origin + location.pathname);
    else activateWhenIdle(registration);
  }

  // A first install that fails leaves no registration to update, so each look registers.
  async function look(): Promise<void> {
    registration = await serviceWorker.register(script);
    registration.addEventListener('updatefound', advance);
    advance();
    if (!registration.installing) await registration.update();
  }

  serviceWorker.addEventListener('controllerchange', advance);
  keepLooking(look);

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
