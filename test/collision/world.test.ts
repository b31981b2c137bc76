import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Crowd } from '../../src/collision/crowd.ts';
import {
  cast,
  circle,
  createWorld,
  gap,
  point,
  segment,
  separate,
  slide,
} from '../../src/collision/index.ts';
import { outlineOf } from '../../src/collision/prepare.ts';
import { boxesTouch } from '../../src/collision/tree.ts';
import { anyShape, between, forAll, inRange, LIMIT, prepared, TINY, WORLDS } from './arbitraries.ts';
import { box, ORIGIN } from './figures.ts';
import * as oracle from './oracle.ts';

vi.mock('../../src/collision/tree.ts', async (original) => {
  const tree = await original();
  // A count, where a spy would keep millions of calls.
  const counted = (a, b) => ++counted.calls > 0 && tree.boxesTouch(a, b);
  counted.calls = 0;
  const squaredGap = (...args) => ++counted.calls && tree.squaredGap(...args);
  return { ...tree, boxesTouch: counted, squaredGap };
});

const RAY = circle(0, 0, 0);
const TILE = box(0, 0, 10, 10);
const tagsOf = (bodies) => bodies.map(({ tag }) => tag);
const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y });

test('an empty world touches nothing', () => {
  const world = createWorld();
  expect([world.pairs(), world.touching(TILE, ORIGIN), world.cast(RAY, ORIGIN, point(9, 9))]).toEqual([
    [],
    [],
    undefined,
  ]);
  expect(world.slide(RAY, ORIGIN, point(9, 9))).toEqual({ at: point(9, 9), hits: [] });
});

test('a body shows its shape, place and tag, and keeps no hold on the point that it was given', () => {
  const world = createWorld();
  const at = { x: 1, y: 2 };
  const body = world.add(TILE, at, 'tile');
  at.x = 50;
  expect(body).toStrictEqual({ shape: TILE, at: point(1, 2), tag: 'tile' });
  world.place(body, at, RAY);
  at.x = 70;
  expect(body).toStrictEqual({ shape: RAY, at: point(50, 2), tag: 'tile' });
});

test("a body's place is one point until it moves, and shows in a copy", () => {
  const world = createWorld();
  const body = world.add(RAY, point(1, 2), 'dot');
  const before = body.at;
  expect(body.at).toBe(before);
  world.place(body, point(3, 4));
  expect([before, structuredClone(body)]).toEqual([point(1, 2), { shape: RAY, at: point(3, 4), tag: 'dot' }]);
});

test('a refused move leaves the body as it was', () => {
  const world = createWorld();
  const body = world.add(TILE, ORIGIN);
  expect(() => world.place(body, point(LIMIT, 0), segment(0, 0, 1, 0))).toThrow(RangeError);
  expect([body.shape, body.at, world.touching(RAY, point(9, 9))]).toEqual([TILE, ORIGIN, [body]]);
});

test("a removed body, or another world's, is refused", () => {
  const world = createWorld();
  const gone = world.add(TILE, ORIGIN);
  world.remove(gone);
  const refusal = new RangeError('body must be one that this world added and has not removed');
  expect(() => world.remove(gone)).toThrow(refusal);
  expect(() => world.remove(undefined)).toThrow(refusal);
  expect(() => world.remove({ ...world.add(TILE, ORIGIN) })).toThrow(refusal);
  expect(() => world.place(createWorld().add(TILE, ORIGIN), ORIGIN)).toThrow(refusal);
});

test('a ray into the seam of two tiles meets their top, whichever was added first', () => {
  const world = createWorld();
  for (const x of [10, 0]) world.add(TILE, point(x, 0), x);
  expect(world.cast(RAY, point(-20, -5), point(40, 5))).toMatchObject({
    normal: point(0, -1),
    pixel: point(10, 0),
    body: { tag: 10 },
  });
});

test('bodies in one place all touch', () => {
  const world = createWorld();
  for (const tag of 'abcd') world.add(RAY, ORIGIN, tag);
  expect(world.pairs().map((pair) => tagsOf(pair).join(''))).toEqual(['ab', 'ac', 'ad', 'bc', 'bd', 'cd']);
});

const SCATTERED = {
  ...TINY,
  hull: TINY.ring,
  shift: fc.record({ x: between(-14, 14), y: between(-14, 14) }),
};

test.each([
  ['small bodies', SCATTERED, 60],
  ['bodies at the edge of the range', WORLDS['at the edge of the range'], 15],
])('a world of %s equals plain loops while they come, move and go', (_, shapes, runs) => {
  const steps = fc.record({
    action: fc.constantFrom('add', 'add', 'add', 'move', 'reshape', 'remove', 'pairs', 'ask', 'ask'),
    which: fc.nat(),
    raw: anyShape(shapes, shapes.hull),
    from: shapes.shift,
    to: shapes.shift,
  });
  const seen = { pairs: 0, touching: 0, casts: 0 };

  function ask(world, bodies, raw, from, to) {
    const mover = prepared(raw);
    const touching = bodies.filter(({ at, tag }) => oracle.liesWithin(raw, minus(from, at), tag.raw, 0));
    expect(tagsOf(world.touching(mover, from))).toEqual(tagsOf(touching));
    expect(world.slide(mover, from, to)).toEqual(slide(mover, from, to, bodies));
    expect(world.separate(mover, from, 9)).toEqual(separate(mover, from, bodies, 9));
    const times = bodies.map((body) => slide(mover, from, to, [body]).hits[0]?.time ?? Infinity);
    const hit = world.cast(mover, from, to);
    expect(hit?.time ?? Infinity).toBe(Math.min(...times));
    if (hit) expect(times[bodies.indexOf(hit.body)]).toBe(hit.time);
    if (touching.length > 0) expect(hit.body).toBe(touching[0]);
    seen.touching += touching.length;
    seen.casts += hit?.time > 0;
  }

  function expectPairs(world, bodies) {
    const touch = (a, b) => oracle.liesWithin(a.tag.raw, minus(a.at, b.at), b.tag.raw, 0);
    const pairs = bodies.flatMap((a, i) =>
      bodies.slice(i + 1).flatMap((b) => (touch(a, b) ? [[a.tag.id, b.tag.id]] : [])),
    );
    expect(world.pairs().map((pair) => pair.map(({ tag }) => tag.id))).toEqual(pairs);
    seen.pairs += pairs.length;
  }

  forAll(
    fc.array(steps, { minLength: 60, maxLength: 60 }),
    (script) => {
      const [world, bodies] = [createWorld(), []];
      script.forEach(({ action, which, raw, from, to }, id) => {
        const body = bodies[which % bodies.length];
        if (action === 'pairs') expectPairs(world, bodies);
        else if (action === 'ask') ask(world, bodies, raw, inRange(raw, from), inRange(raw, to));
        else if (action === 'add' || !body)
          bodies.push(world.add(prepared(raw), inRange(raw, from), { id, raw }));
        else if (action === 'move') world.place(body, inRange(body.tag.raw, from));
        else if (action === 'remove') world.remove(...bodies.splice(bodies.indexOf(body), 1));
        else {
          world.place(body, inRange(raw, from), prepared(raw));
          body.tag.raw = raw;
        }
      });
    },
    runs,
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});

test("a world's cast on one body is that of `cast`, shifted", () => {
  const world = createWorld();
  const body = world.add(TILE, point(100, 200));
  const hit = cast(circle(0, 0, 3), point(-9, -7), point(5, 5), TILE);
  expect(world.cast(circle(0, 0, 3), point(91, 193), point(105, 205))).toEqual({
    ...hit,
    pixel: point(100, 200),
    body,
  });
  expect(gap(RAY, hit.pixel, TILE, 0)).toBe(0);
});

/** The boxes that some work compares, which is its cost. */
function boxTests(work) {
  const before = boxesTouch.calls;
  work();
  return boxesTouch.calls - before;
}

function lattice(spacing) {
  const world = createWorld();
  const placeOf = (i) => point((i % 50) * spacing, Math.floor(i / 50) * spacing);
  const bodies = Array.from({ length: 2000 }, (_, i) => world.add(TILE, placeOf(i)));
  return { world, bodies, placeOf };
}

test.each([12, 80_000])(
  '2,000 bodies %i apart cost a few box tests each, also around a huge one',
  (spacing) => {
    const { world } = lattice(spacing);
    expect(boxTests(() => world.pairs())).toBeLessThan(3 * 2000);
    world.add(circle(0, 0, LIMIT), point(-LIMIT / 2, 0));
    expect(boxTests(() => world.pairs())).toBeLessThan(8 * 2000);
    expect(boxTests(() => world.touching(RAY, point(5, 5)))).toBeLessThan(60);
  },
);

test('bodies that all change places get a new tree', () => {
  const { world, bodies, placeOf } = lattice(12);
  world.pairs();
  bodies.forEach((body, i) => void world.place(body, placeOf((i * 777) % 2000)));
  expect(boxTests(() => world.pairs())).toBeLessThan(3 * 2000);
});

test('a query after each move costs far less than a plain loop', () => {
  const { world, bodies } = lattice(12);
  const tests = boxTests(() => {
    for (const body of bodies) {
      world.place(body, point(body.at.x + 1, body.at.y));
      world.touching(RAY, body.at);
    }
  });
  expect(tests / 2000).toBeLessThan(200);
});

test('the index lets go of removed members, even if it is never asked anything', () => {
  const crowd = new Crowd();
  for (let i = 0; i < 1000; i++) crowd.remove(crowd.add({}, outlineOf(TILE, 'tile'), ORIGIN));
  expect(crowd.members.length + crowd.loose.length).toBeLessThan(4);
});
