/** Each error starts with the name of the wrong argument, and says what it must be and what it is. */

import { describe, expect, test } from 'vitest';
import * as collision from '../../src/collision/index.ts';
import { LIMIT, SIGNATURES } from './arbitraries.ts';
import { box, ORIGIN } from './figures.ts';

const { cast, circle, createWorld, firstContact, gap, point, polygon, segment, separate, slide, turned } =
  collision;
const LIBRARY = { ...collision };
const SQUARE = box(0, 0, 4, 4);
const DISC = circle(0, 0, 1);

function placing(at, shape) {
  const world = createWorld();
  world.place(world.add(SQUARE, ORIGIN), at, shape);
}

describe.each([
  ['mover', (bad) => gap(bad, ORIGIN, DISC, 1)],
  ['obstacle', (bad) => gap(DISC, ORIGIN, bad, 1)],
  ['mover', (bad) => cast(bad, ORIGIN, ORIGIN, DISC)],
  ['obstacle', (bad) => cast(DISC, ORIGIN, ORIGIN, bad)],
  ['mover', (bad) => slide(bad, ORIGIN, ORIGIN, [])],
  [
    'bodies[1].shape',
    (bad) =>
      slide(
        DISC,
        ORIGIN,
        ORIGIN,
        [DISC, bad].map((shape) => ({ shape, at: ORIGIN })),
      ),
  ],
  ['shape', (bad) => createWorld().add(bad, ORIGIN)],
  ['shape', (bad) => placing(ORIGIN, bad)],
  ['mover', (bad) => createWorld().touching(bad, ORIGIN)],
  ['mover', (bad) => createWorld().cast(bad, ORIGIN, ORIGIN)],
  ['mover', (bad) => createWorld().slide(bad, ORIGIN, ORIGIN)],
  ['mover', (bad) => separate(bad, ORIGIN, [], 1)],
  ['bodies[0].shape', (bad) => separate(DISC, ORIGIN, [{ shape: bad, at: ORIGIN }], 1)],
  ['mover', (bad) => createWorld().separate(bad, ORIGIN, 1)],
])('the shape %s', (name, call) => {
  test('is refused by name', () => {
    const must = `${name} must be a circle, a segment or a polygon made by polygon(), not`;
    expect(() => call(null)).toThrow(new TypeError(`${must} null`));
    expect(() => call(ORIGIN)).toThrow(`${must} { x, y }`);
    expect(() => call(SQUARE.points)).toThrow(`${must} an array`);
    expect(() => call(structuredClone(SQUARE))).toThrow(
      `${must} an object with points, such as a copy of a polygon`,
    );
    expect(() => call({ ...DISC, radius: -1 })).toThrow(
      new RangeError(`${name}.radius must be an integer from 0 to 4194304, not -1`),
    );
    expect(() => call({ ...segment(0, 0, 0, 0), y2: 0.5 })).toThrow(`${name}.y2 must be an integer`);
  });
});

describe.each([
  ['at', (bad) => gap(SQUARE, bad, DISC, 1)],
  ['from', (bad) => cast(SQUARE, bad, ORIGIN, DISC)],
  ['to', (bad) => cast(SQUARE, ORIGIN, bad, DISC)],
  ['from', (bad) => slide(SQUARE, bad, ORIGIN, [])],
  ['to', (bad) => slide(SQUARE, ORIGIN, bad, [])],
  ['bodies[0].at', (bad) => slide(DISC, ORIGIN, ORIGIN, [{ shape: SQUARE, at: bad }])],
  ['at', (bad) => createWorld().add(SQUARE, bad)],
  ['at', (bad) => placing(bad)],
  ['at', (bad) => createWorld().touching(SQUARE, bad)],
  ['to', (bad) => createWorld().cast(SQUARE, ORIGIN, bad)],
  ['from', (bad) => createWorld().slide(SQUARE, bad, ORIGIN)],
  ['at', (bad) => separate(SQUARE, bad, [], 1)],
  ['at', (bad) => createWorld().separate(SQUARE, bad, 1)],
])('the shift %s', (name, call) => {
  test('must be a whole point that keeps the shape in range', () => {
    expect(() => call(undefined)).toThrow(new TypeError(`${name} must be a point, not undefined`));
    expect(() => call({ x: 0, y: 0.5 })).toThrow(
      `${name}.y must be an integer from -4194304 to 4194304, not 0.5`,
    );
    expect(() => call(point(LIMIT - 3, 0))).toThrow(
      new RangeError(`${name} must keep the shape within ±4194304, but (4194301, 0) takes it to 4194305`),
    );
    expect(() => call(point(LIMIT - 4, -LIMIT))).not.toThrow();
  });
});

test.each([...Object.keys(SIGNATURES).filter((name) => SIGNATURES[name].includes('ring')), 'firstContact'])(
  '%s names a polygon that is only a copy, or a circle',
  (call) => {
    const kinds = SIGNATURES[call] ?? SIGNATURES.sweptPolygonHits;
    const good = {
      point: ORIGIN,
      shift: ORIGIN,
      circle: DISC,
      segment: segment(0, 0, 1, 1),
      ring: SQUARE,
      hull: SQUARE,
    };
    const names = kinds.includes('hull') ? { hull: 'mover', ring: 'obstacle' } : { ring: 'polygon' };
    for (const [wrong, name] of Object.entries(names)) {
      const callWith = (bad) => () =>
        LIBRARY[call](...kinds.map((kind) => (kind === wrong ? bad : good[kind])));
      expect(callWith(DISC)).toThrow(
        new TypeError(`${name} must be a polygon made by polygon(), not { x, y, radius }`),
      );
      expect(callWith(structuredClone(SQUARE))).toThrow('such as a copy of a polygon');
    }
  },
);

test.each([
  ['x must be an integer from -4194304 to 4194304, not 1n', () => point(1n, 0)],
  [
    'from.x must be an integer from -4194304 to 4194304, not 0.5',
    () => firstContact(SQUARE, { x: 0.5, y: 0 }, ORIGIN, SQUARE),
  ],
  [
    'to.y must be an integer from -4194304 to 4194304, not 0.5',
    () => firstContact(SQUARE, ORIGIN, { x: 0, y: 0.5 }, SQUARE),
  ],
  ['points must be an array of points, not undefined', () => polygon()],
  ['points[1] must be a point, not null', () => polygon([ORIGIN, null, ORIGIN])],
  ['limit must be an integer of 0 or more, not -1', () => gap(DISC, ORIGIN, DISC, -1)],
  ['limit must be an integer of 0 or more, not 0.5', () => separate(DISC, ORIGIN, [], 0.5)],
  ['limit must be an integer of 0 or more, not NaN', () => createWorld().separate(DISC, ORIGIN, NaN)],
  ['limit must be an integer of 0 or more, not undefined', () => gap(DISC, ORIGIN, DISC)],
  [
    'bodies must be an array of { shape, at }, not { shape, at }',
    () => slide(DISC, ORIGIN, ORIGIN, { shape: DISC, at: ORIGIN }),
  ],
  ['bodies[0] must be { shape, at }, not null', () => slide(DISC, ORIGIN, ORIGIN, [null])],
  ['polygon must be a polygon made by polygon(), not { x, y, radius }', () => turned(DISC, point(1, 0))],
  ['direction must have a length, and not be (0, 0)', () => turned(SQUARE, ORIGIN)],
  [
    'direction.x must be an integer from -4194304 to 4194304, not 0.6',
    () => turned(SQUARE, { x: 0.6, y: 0.8 }),
  ],
  [
    'polygon must stay within ±4194304, but direction turns it out to 5931642',
    () => turned(box(0, 0, LIMIT, LIMIT), point(1, 1)),
  ],
])('%s', (message, call) => {
  expect(call).toThrow(message);
});
