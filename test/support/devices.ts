/** Stand-ins for the hardware that a test browser lacks. Each is fitted before the page loads. */

/** Places in the standard gamepad mapping. */
export const PAD = { a: 0, b: 1, trigger: 7, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Gives the function that plugs in a gamepad. The game reads it on its next frame. */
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
      /** Pushes the left stick, and plays a frame. */
      push: (x, y) => set({ axes: [x, y] }),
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

/** Gives the function that lists the phone's pulses so far, in milliseconds. */
export async function fitMotor(page) {
  await page.addInitScript(() => {
    window.pulses = [];
    navigator.vibrate = (milliseconds) => window.pulses.push(milliseconds) > 0;
  });
  return () => page.evaluate(() => window.pulses);
}

/** Gives the function that counts the wake locks now held. As in a browser, a hidden tab loses them. */
export async function fitWakeLock(page) {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
      document.addEventListener('visibilitychange', lock.release, { once: true });
      window.locks.push(lock);
      return lock;
    };
  });
  return () => page.evaluate(() => window.locks.filter((lock) => !lock.released).length);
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
