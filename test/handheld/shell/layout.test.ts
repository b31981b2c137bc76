import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../../../src/handheld/shell/layout.ts';
import { overlaps, within } from '../../support/boxes.ts';

function viewport(width, height, ratio, { notch = false, inHand = true, leftHanded = false } = {}) {
  const page = { x: 0, y: 0, width, height };
  const notched =
    height >= width
      ? { x: 0, y: 47, width, height: height - 81 }
      : { x: 47, y: 0, width: width - 94, height: height - 21 };
  return { page, safe: notch ? notched : page, ratio, inHand, leftHanded };
}

const length = (least) =>
  fc.oneof(fc.integer({ min: least, max: 950 }), fc.integer({ min: least, max: 3840 }));
const nearlySquare = fc
  .tuple(length(480), fc.integer({ min: 0, max: 120 }))
  .map(([a, more]) => [a, a + more]);
const viewports = fc
  .tuple(
    fc.oneof(fc.tuple(length(320), length(568)), nearlySquare),
    fc.boolean(),
    fc.constantFrom(1, 1.1, 1.25, 1.5, 2, 2.625, 2.75, 3, 3.5),
    fc.record({ notch: fc.boolean(), inHand: fc.boolean(), leftHanded: fc.boolean() }),
  )
  .map(([[a, b], turned, ratio, options]) => viewport(turned ? b : a, turned ? a : b, ratio, options));

function always(check) {
  const property = fc.property(viewports, (view) => void check(layOut(view).boxes, view));
  fc.assert(property, { seed: 1, numRuns: 1000 });
}

test.each([
  [320, 568, 2, 2, 2],
  [320, 568, 3, 4, 3],
  [360, 350, 3, 2, 1],
  [360, 640, 2, 3, 2],
  [412, 915, 2.625, 4, 4],
  [568, 320, 2, 2, 2],
  [640, 360, 2, 3, 2],
  [700, 690, 1, 2, 2],
  [1024, 768, 2, 6, 6],
  [1280, 720, 1, 3, 2],
  [1366, 768, 1, 3, 3],
  [1536, 864, 1.25, 4, 4],
  [3840, 2160, 1, 9, 8],
])(
  'at %i×%i and a ratio of %s, a game pixel is %i device pixels in the hand and %i on a desk',
  (width, height, ratio, ...scales) => {
    const scaleOf = (inHand) =>
      (layOut(viewport(width, height, ratio, { inHand })).boxes.screen.width * ratio) / 240;
    expect([true, false].map((inHand) => Math.round(scaleOf(inHand)))).toEqual(scales);
  },
);

test('the screen lies on whole device pixels, the same number to each game pixel', () => {
  always(({ screen }, { ratio }) => {
    expect(screen.height).toBe(screen.width);
    for (const pixels of [screen.x, screen.y, screen.width / 240]) {
      expect(pixels * ratio).toBeCloseTo(Math.round(pixels * ratio), 6);
    }
  });
});

test('a screen one size larger would leave too little room around it, in either form', () => {
  always(({ screen }, { safe, ratio, inHand }) => {
    const [across, down] = [safe.width, safe.height].map((side) => side - screen.width - 240 / ratio);
    expect(inHand ? across < 0 || down < 152 : across < 36 || down < 206).toBe(true);
    expect(inHand ? across < 228 || down < 0 : across < 304 || down < 40).toBe(true);
  });
});

const grown = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

test('no control comes within 6 pixels of the screen', () => {
  always(({ screen, dpad, fire, start, back }) => {
    expect(overlaps({ screen: grown(screen, 6), dpad, fire, start, back })).toEqual([]);
  });
});

test('on a desk, bezel shows all round the screen and body all round the bezel, with the controls clear of it', () => {
  always(({ screen, bezel, body, dpad, fire, start, back }, { inHand }) => {
    if (inHand) return;
    expect([within(grown(screen, 6), bezel), within(grown(bezel, 6), body)]).toEqual([true, true]);
    expect(overlaps({ bezel: grown(bezel, 6), dpad, fire, start, back })).toEqual([]);
  });
});

test('every control and each arm of the d-pad is at least 44 pixels each way', () => {
  always(({ dpad, fire, start, back }) => {
    const sides = [fire, start, back].flatMap(({ width, height }) => [width, height]);
    expect(Math.min(dpad.width / 3, dpad.height / 3, ...sides)).toBeGreaterThanOrEqual(44);
  });
});

test('nothing overlaps, and everything is on the body and clear of notch and home bar', () => {
  always(({ body, bezel: _, ...parts }, { safe }) => {
    expect(overlaps(parts)).toEqual([]);
    const strays = Object.entries(parts).filter(
      ([, box]) => box && !(within(box, safe) && within(box, body)),
    );
    expect(strays).toEqual([]);
  });
});

test('the screen is above the controls or between them, with the d-pad under the chosen thumb', () => {
  always(({ screen, dpad, fire, start, back }, view) => {
    const [left, right] = view.leftHanded ? [fire, dpad] : [dpad, fire];
    expect(left.x).toBeLessThan(right.x);
    expect(back.x).toBeLessThan(start.x);
    if (layOut(view).form === 'portrait')
      expect(screen.y).toBeLessThan(Math.min(dpad.y, fire.y) - screen.height + 1);
    else expect(left.x < screen.x && screen.x < right.x).toBe(true);
  });
});
