/** Real touches, several at a time, through Chromium's debugging protocol. The page needs `hasTouch`. */

/** Options for `test.use`: a phone held upright. */
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** The place on the page at (x, y) of an element, from 0 at its top left to 1 at its bottom right. */
async function placeOn(page, selector, x, y) {
  const box = await page.locator(selector).boundingBox();
  return { x: box.x + x * box.width, y: box.y + y * box.height };
}

/** The middle of a control: `up`, `fire`, `start` and so on. */
export const onControl = (page, control) => placeOn(page, `[data-button="${control}"]`, 0.5, 0.5);

/** A place on the d-pad, whose centre is (0, 0) and whose edges are at ±1. */
export const onDpad = (page, x, y) => placeOn(page, '#dpad', (x + 1) / 2, (y + 1) / 2);

/** The middle of a game pixel. */
export const onScreen = (page, x, y) => placeOn(page, '#screen', (x + 0.5) / 240, (y + 0.5) / 240);

export async function createFingers(page) {
  const session = await page.context().newCDPSession(page);
  const touching = new Map();
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  let count = 0;

  /** Puts a finger down at a place, or at the promise of one, and gives that finger. */
  async function press(place) {
    const id = ++count;
    async function put(type, to) {
      touching.set(id, { id, ...(await to) });
      await send(type, [...touching.values()]);
    }
    await put('touchStart', place);
    return {
      async slide(to) {
        await put('touchMove', to);
        // Chromium holds a move back until the next frame.
        await page.evaluate(() => new Promise(requestAnimationFrame));
      },
      async lift() {
        const point = touching.get(id);
        touching.delete(id);
        await send('touchEnd', [point]);
      },
    };
  }

  const tapAt = async (place) => (await press(place)).lift();

  return {
    press,
    tap: (control) => tapAt(onControl(page, control)),
    tapScreen: (x, y) => tapAt(onScreen(page, x, y)),
    /** The system takes every touch away, as for an incoming call. */
    async cancel() {
      touching.clear();
      await send('touchCancel', []);
    },
  };
}
