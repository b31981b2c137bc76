/** Stand-ins for the hardware that a test browser lacks. Each is fitted before the page loads. */

/** Places in the standard gamepad mapping. */
export const PAD = { a: 0, b: 1, trigger: 7, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Returns the function that plugs in a gamepad. The game reads it on its next frame. */
export async function fitGamepadPorts(page) {
  await page.addInitScript(() => {
    window.pads = [null, null, null, null];
    window.rumbles = [];
    navigator.getGamepads = () => window.pads;
  });

  return async (index = 0, mapping = 'standard') => {
    await page.evaluate(
      (identity) => {
        const playEffect = async (_, { duration }) => window.rumbles.push(duration);
        const gamepad = { ...identity, connected: true, axes: [0, 0], buttons: [] };
        window.pads[identity.index] = { ...gamepad, vibrationActuator: { playEffect } };
        dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
      },
      { index, mapping },
    );
    const set = (state) =>
      page.evaluate(
        ([at, change]) => {
          Object.assign(window.pads[at], change);
          window.nearMiss.phaser.headlessStep(0, 1000 / 60);
        },
        [index, state],
      );
    const hold = (...places) =>
      set({ buttons: Array.from({ length: 17 }, (_, place) => ({ pressed: places.includes(place) })) });
    return {
      /** Holds just these buttons, and plays a frame. */
      hold,
      /** Sets the axes, of which the first two are the left stick, and plays a frame. */
      push: (...axes) => set({ axes }),
      async tap(...places) {
        for (const place of places) {
          await hold(place);
          await hold();
        }
      },
      unplug: () =>
        page.evaluate((at) => {
          const gamepad = { ...window.pads[at], connected: false };
          window.pads[at] = null;
          dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad }));
        }, index),
    };
  };
}

/** Returns the function that lists the phone's pulses so far, in milliseconds. */
export async function fitMotor(page) {
  await page.addInitScript(() => {
    window.pulses = [];
    navigator.vibrate = (milliseconds) => window.pulses.push(milliseconds) > 0;
  });
  return () => page.evaluate(() => window.pulses);
}

/** Returns the function that counts the wake locks now held. As in a browser, a hidden tab loses them. */
export async function fitWakeLock(page, { needsTap = false } = {}) {
  await page.addInitScript((waits) => {
    window.locks = [];
    addEventListener('pointerup', () => (window.tapped = true), { capture: true });
    navigator.wakeLock.request = async () => {
      if (waits && !window.tapped) throw new DOMException('Needs a gesture', 'NotAllowedError');
      const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
      document.addEventListener('visibilitychange', lock.release, { once: true });
      window.locks.push(lock);
      return lock;
    };
  }, needsTap);
  return () => page.evaluate(() => window.locks.filter((lock) => !lock.released).length);
}

/** Android's Back is a close request with no key press. Escape makes the same, once the page cannot hear the key. */
export async function fitBackButton(page) {
  await page.addInitScript(() => {
    addEventListener('keydown', (event) => window.isBack && event.stopImmediatePropagation(), {
      capture: true,
    });
    window.watchers = new Set();
    window.CloseWatcher = class extends window.CloseWatcher {
      constructor() {
        super();
        window.watchers.add(this);
        this.addEventListener('close', () => window.watchers.delete(this));
      }
      destroy() {
        window.watchers.delete(this);
        super.destroy();
      }
    };
  });
  return {
    async press() {
      await page.evaluate('window.isBack = true');
      await page.keyboard.press('Escape');
      await page.evaluate('window.isBack = false');
    },
    wouldLeave: () => page.evaluate(() => window.watchers.size === 0),
  };
}

/** Playwright keeps every tab visible, so this tells the page what a browser would. */
export function setTabHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperties(document, {
      hidden: { value, configurable: true },
      visibilityState: { value: value ? 'hidden' : 'visible', configurable: true },
    });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
