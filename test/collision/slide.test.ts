import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  circle,
  createWorld,
  gap,
  point,
  polygon,
  segment,
  separate,
  slide,
  WHOLE_SWEEP,
} from '../../src/collision/index.ts';
import { anyShape, between, forAll, inRange, LIMIT, prepared, TINY, WORLDS } from './arbitraries.ts';
import { box, ORIGIN, shape } from './figures.ts';
import * as oracle from './oracle.ts';

const placed = (...shapes) => shapes.map((each) => ({ shape: each, at: ORIGIN }));
const normalsOf = ({ hits }) => hits.map(({ normal }) => normal);
const pointsWithin = (most) => fc.record({ x: between(-most, most), y: between(-most, most) });
const [UP, LEFT] = [point(0, -1), point(-1, 0)];
const CRATE = box(-5, -10, 5, 0);
const FLOOR = box(-500, 0, 500, 20);
const WALL = box(50, -500, 70, 0);

test('a clear move arrives, with no hits', () => {
  expect(slide(CRATE, point(0, -9), point(7, -1), placed(FLOOR))).toEqual({ at: point(7, -1), hits: [] });
});

test('a move into a floor keeps all of its way along it, and ends 1 above it', () => {
  const bodies = [{ shape: FLOOR, at: point(0, 3) }];
  expect(slide(CRATE, point(0, -7), point(30, 13), bodies)).toEqual({
    at: point(30, 2),
    hits: [{ time: WHOLE_SWEEP / 2, normal: UP, pixel: point(20, 3), body: bodies[0] }],
  });
});

test('a floor and then a wall stop it in their corner', () => {
  const result = slide(CRATE, point(0, -2), point(90, 30), placed(FLOOR, WALL));
  expect([result.at, normalsOf(result)]).toEqual([point(44, -1), [UP, LEFT]]);
});

test('a floor and a wall that are met at once are both reported', () => {
  const result = slide(CRATE, point(44, -1), point(54, 9), placed(WALL, FLOOR));
  expect([result.at, normalsOf(result)]).toEqual([point(44, -1), [UP, LEFT]]);
});

test('of a floor and a slope that are met at once, it takes the slope, as the floor runs into it', () => {
  const bodies = placed(FLOOR, shape('0,0 400,-200 400,0'));
  expect(slide(circle(0, 0, 0), point(-50, -5), point(50, 5), bodies).at).toEqual(point(37, -20));
});

test('a hard push into a slope still slides, even in whole pixels', () => {
  const slopes = fc.tuple(between(-9, 9), between(1, 9));
  let pushes = 0;
  forAll(fc.tuple(slopes, between(-4, 4), between(1, 9)), ([[rise, run], x, y]) => {
    // The move along the slope is at least a pixel long.
    fc.pre((x * run + y * rise) ** 2 >= run * run + rise * rise);
    const slope = placed(segment(-99 * run, -99 * rise, 99 * run, 99 * rise));
    const { at, hits } = slide(circle(0, 0, 0), UP, point(x, y - 1), slope);
    expect(at).not.toEqual(UP);
    pushes += hits.length;
  });
  expect(pushes).toBeGreaterThan(100);
});

test('a disc that falls into a hollow comes to rest there, at 256 units to a pixel', () => {
  forAll(
    fc.tuple(between(5000, 80_000), between(5000, 80_000), between(512, 2500)),
    ([left, right, fall]) => {
      const hollow = placed(segment(-25_600, -left, 0, 0), segment(0, 0, 25_600, -right));
      const step = (at) => slide(circle(0, 0, 1280), at, point(at.x, at.y + fall), hollow).at;
      let at = point(1000, -9000);
      for (let i = 0; i < 100; i++) at = step(at);
      expect(step(at)).toEqual(at);
    },
    40,
  );
});

/** The places of a mover that is pushed the same way in each frame. */
function pushed(mover, start, push, bodies, frames) {
  let at = start;
  return Array.from({ length: frames }, () => {
    at = slide(mover, at, point(at.x + push.x, at.y + push.y), bodies).at;
    return at;
  });
}

const vee = (left, right) => placed(segment(-25_600, -left, 0, 0), segment(0, 0, 25_600, -right));

test('a disc that is pressed into a V whose sides rise 1 in 64 slides to the bottom, and rests', () => {
  const path = pushed(circle(0, 0, 1024), point(1024, -2000), point(0, 2560), vee(400, 400), 40);
  expect(path.slice(-10)).toEqual(Array(10).fill(point(-1, -1025)));
});

test('any mover comes to rest in any shallow V, also if it is pressed at a slant', () => {
  const movers = fc.constantFrom(circle(0, 0, 0), circle(0, 0, 1024), box(-500, -500, 500, 500));
  const rises = between(300, 2000);
  forAll(
    fc.tuple(movers, rises, rises, between(-5, 5), between(1000, 3000)),
    ([mover, left, right, x, y]) => {
      const path = pushed(mover, point(150, -2000), point(x, y), vee(left, right), 120);
      expect(path.at(-1)).toEqual(path.at(-2));
    },
    40,
  );
});

test('a move of up to 8 units still crosses a hollow and comes back, as released replays need', () => {
  const hollow = placed(segment(-60, -12, 0, 0), segment(0, 0, 60, -12));
  const columns = (y) => pushed(circle(0, 0, 0), point(1, -1), point(0, y), hollow, 3).map(({ x }) => x);
  expect(columns(8)).toEqual([-1, 1, -1]);
  expect(columns(9)).toEqual([1, 1, 1]);
});

test('a corner that lands exactly on a corner slides along the top', () => {
  expect(slide(CRATE, point(-15, -10), point(5, 10), placed(box(0, 0, 40, 40))).at).toEqual(point(5, -1));
});

test('a disc that would only graze a corner steps past it', () => {
  const result = slide(circle(0, 0, 10), point(-50, -10), point(50, -10), placed(shape('0,0 9,30 -9,30')));
  expect([result.at, normalsOf(result)]).toEqual([point(50, -11), [UP]]);
});

describe('a mover that starts in touch', () => {
  test('is told so by the first such body, steps out, and makes its move from there', () => {
    const bodies = placed(WALL, FLOOR, FLOOR);
    const result = slide(CRATE, point(0, 3), point(90, 3), bodies);
    expect([result.at, result.hits[0].time, normalsOf(result)]).toEqual([point(44, -1), 0, [ORIGIN, LEFT]]);
    expect(result.hits[0].body).toBe(bodies[1]);
  });

  test('can jump from a floor that it is flush with', () => {
    const floor = [{ shape: box(0, 0, 16, 16), at: point(0, 48) }];
    expect(slide(box(0, 0, 16, 16), point(0, 32), point(0, 12), floor).at).toEqual(point(0, 11));
  });

  test('rides a lift that rises half a pixel a frame', () => {
    const world = createWorld();
    const lift = world.add(box(-8192, 0, 8192, 2048), ORIGIN);
    let at = UP;
    for (let frame = 1; frame <= 100; frame++) {
      world.place(lift, point(0, -128 * frame));
      at = world.slide(box(-2048, -4096, 2048, 0), at, point(at.x, at.y + 256)).at;
      expect(at).toEqual(point(0, lift.at.y - 1));
    }
  });

  test.each([
    ['a box', CRATE, 9],
    ['a disc', circle(0, -5, 5), 9],
    ['a segment', segment(0, -4, 3, 0), 3],
  ])('steps out by no more than its own size, if it is %s', (_, mover, deepest) => {
    const endFrom = (y) => slide(mover, point(0, y), point(7, y), placed(box(-500, 0, 500, 99))).at;
    expect([endFrom(deepest), endFrom(deepest + 1)]).toEqual([point(7, -1), point(0, deepest + 1)]);
  });
});

test('a slide stops at the edge of the range', () => {
  const slope = placed(segment(LIMIT - 100, 0, LIMIT, 100));
  const { at } = slide(circle(0, 0, 0), point(LIMIT - 50, 0), point(LIMIT - 50, 900), slope);
  expect(at.x).toBeLessThanOrEqual(LIMIT);
  expect(at.y).toBeGreaterThan(50);
});

test('the rest of a move is dropped after 8 turns', () => {
  const bowl = Array.from({ length: 40 }, (_, i) =>
    segment(1000 * i, -10 * i * i, 1000 * (i + 1), -10 * (i + 1) ** 2),
  );
  expect(slide(circle(0, 0, 0), point(0, -5), point(40_000, -5), placed(...bowl)).hits).toHaveLength(9);
});

test.each(Object.entries(WORLDS))(
  '%s, a mover ends clear, unless it started in touch and stayed',
  (_, shapes) => {
    let blocked = 0;
    const cases = fc.tuple(
      anyShape(shapes, shapes.hull),
      shapes.shift,
      shapes.shift,
      fc.array(anyShape(shapes), { minLength: 1, maxLength: 3 }),
    );
    forAll(cases, ([mover, start, end, others]) => {
      const [from, to] = [inRange(mover, start), inRange(mover, end)];
      const touches = (at) => others.some((other) => oracle.liesWithin(mover, at, other, 0));
      const { at, hits } = slide(prepared(mover), from, to, placed(...others.map(prepared)));
      if (touches(at)) expect([at, touches(from), hits.length]).toEqual([from, true, 1]);
      expect(at).toEqual(inRange(mover, at));
      blocked += hits.length > 0 && !touches(from);
    });
    expect(blocked).toBeGreaterThan(0);
  },
);

test('a slide from a touch is the slide from where `separate` puts it, after one more hit', () => {
  forAll(
    fc.tuple(fc.array(anyShape(TINY), { maxLength: 3 }), TINY.shift, pointsWithin(9)),
    ([others, from, move]) => {
      const bodies = placed(...others.map(prepared));
      const slideFrom = (at) => slide(CRATE, at, point(at.x + move.x, at.y + move.y), bodies);
      const out = separate(CRATE, from, bodies, 10);
      fc.pre(out !== undefined && (out.x !== from.x || out.y !== from.y));
      const { at, hits } = slideFrom(from);
      expect({ at, hits: hits.slice(1) }).toEqual(slideFrom(out));
    },
  );
});

test('nothing leaves a closed room of thin walls, however hard it is pushed', () => {
  const rooms = fc
    .array(between(12, 60), { minLength: 9, maxLength: 9 })
    .map((radii) =>
      radii.map((r, i) => point(Math.round(r * Math.cos(i * 0.698)), Math.round(r * Math.sin(i * 0.698)))),
    );
  const pushes = fc.array(fc.oneof(pointsWithin(4), pointsWithin(90), pointsWithin(LIMIT / 2)), {
    minLength: 20,
    maxLength: 20,
  });
  forAll(
    fc.tuple(rooms, anyShape(TINY), pushes),
    ([room, mover, moves]) => {
      const walls = placed(...room.map((a, i) => segment(a.x, a.y, room.at(i - 1).x, room.at(i - 1).y)));
      const moving = prepared(mover);
      const isClear = (at) => walls.every((wall) => gap(moving, at, wall.shape, 0) === undefined);
      fc.pre(isClear(ORIGIN));
      let at = ORIGIN;
      for (const { x, y } of moves) {
        at = slide(moving, at, point(at.x + x, at.y + y), walls).at;
        expect([isClear(at), oracle.liesWithin(mover, at, room, 0)]).toEqual([true, true]);
      }
    },
    100,
  );
});

describe.each([1, 256])('at %i units to a pixel', (unit) => {
  const scaled = (x, y) => point(x * unit, y * unit);
  const movers = [
    circle(0, 0, 0),
    circle(0, 0, 5 * unit),
    box(-4 * unit, -8 * unit, 4 * unit, 0),
    segment(0, 0, 8 * unit, -4 * unit),
  ];

  test('tiles and one merged polygon give the same path', () => {
    const rises = fc.array(fc.constantFrom(0, 0, 0, 4, -4, 8, -8), { minLength: 12, maxLength: 12 });
    const moves = fc.array(fc.tuple(between(-8, 8), between(-1, 8)), { minLength: 25, maxLength: 25 });
    let hitCount = 0;
    forAll(
      fc.tuple(rises, fc.constantFrom(...movers), moves),
      ([steps, mover, walk]) => {
        const heights = [0];
        for (const rise of steps) heights.push(heights.at(-1) + rise);
        const tiles = steps.map((rise, i) => ({
          shape: polygon([
            scaled(0, 0),
            scaled(8, rise),
            scaled(8, 200 - heights[i]),
            scaled(0, 200 - heights[i]),
          ]),
          at: scaled(8 * i, heights[i]),
        }));
        const bends = heights.map((y, i) => scaled(8 * i, y)).filter((_, i) => steps[i] !== steps[i - 1]);
        const merged = placed(polygon([...bends, scaled(96, 200), scaled(0, 200)]));
        let at = scaled(48, heights[6] - 24);
        for (const [dx, dy] of walk) {
          const to = point(at.x + dx * unit, at.y + dy * unit);
          const [onTiles, onOne] = [tiles, merged].map((bodies) => slide(mover, at, to, bodies));
          expect([onTiles.at, normalsOf(onTiles)]).toEqual([onOne.at, normalsOf(onOne)]);
          hitCount += onOne.hits.length;
          at = onOne.at;
        }
      },
      60,
    );
    expect(hitCount).toBeGreaterThan(500);
  });
});
