import { describe, expect, test } from 'vitest';
import { createHistory, undo, withStep } from '../../../src/editing/history.ts';
import { beginDrag } from '../../../src/editing/ridge/drag.ts';
import { EMPTY_SKY, firstFlight, runFrom, startBefore } from '../../../src/editing/ridge/flight.ts';
import { excerpt, stretchOf } from '../../../src/editing/ridge/land.ts';
import { slopesIn } from '../../../src/editing/ridge/slopes.ts';
import { STAMPS } from '../../../src/editing/ridge/stamps.ts';
import { isFull, TOOLS, type ToolId } from '../../../src/editing/ridge/strokes.ts';
import { checkCourse, type RidgeCourse, step } from '../../../src/game/index.ts';
import { createRandom, roll } from '../../../src/game/random.ts';
import { groundRowAt, RIDGE_TRIALS } from '../../../src/game/ridge/index.ts';
import { decodeReplay, encodeReplay } from '../../../src/replay/index.ts';
import { fly, grown, growthOf, randomFlight } from './flights.ts';

const IDS = Object.keys(TOOLS) as ToolId[];
const TRIALS = RIDGE_TRIALS.map(({ course }) => course as RidgeCourse);
const line = (...numbers: number[]) =>
  numbers.flatMap((x, i) => (i % 2 ? [] : { x, y: numbers[i + 1] ?? 0 }));
const PLAIN: RidgeCourse = { ...EMPTY_SKY, finish: 1500, ground: line(0, 200, 1600, 200) };

/** The course after a stroke through these columns and rows. */
function stroke(course: RidgeCourse, tool: ToolId, ...path: number[]): RidgeCourse {
  const places = line(...path);
  const drag = beginDrag(course, tool, places[0] ?? course.start, 20);
  for (const place of places) drag?.moveTo(place, [place.x - 120, place.x + 120]);
  return drag?.end() ?? course;
}

function frozen<T>(value: T): T {
  if (typeof value === 'object') for (const part of Object.values(value ?? {})) frozen(part);
  return Object.freeze(value);
}

describe('any sequence of strokes', () => {
  const starts = [
    ...TRIALS,
    ...[0, 1, 2].map((seed) => grown(firstFlight(randomFlight(seed, 700)), growthOf(seed)).course),
  ];
  test.each(starts.map((course, seed) => [course.name || `flight ${seed}`, course, seed] as const))(
    'can be undone exactly, and leaves a course that plays and survives its link: %s',
    (_, first, seed) => {
      const random = createRandom(seed);
      let course = structuredClone(first);
      let history = createHistory(course);
      const earlier: RidgeCourse[] = [];
      for (let i = 0; i < 2 * IDS.length; i++) {
        const [x, y] = [roll(random, -110, course.finish + 200), roll(random, 24, 223)];
        const to = [x + roll(random, -60, 60), roll(random, 24, 223)];
        const next = stroke(frozen(course), IDS[i % IDS.length] as ToolId, x, y, ...to);
        if (JSON.stringify(next) === JSON.stringify(course)) continue;
        earlier.push(structuredClone(course));
        [course, history] = [next, withStep(history, next)];
        expect(checkCourse(course)).toEqual([]);
      }
      expect(earlier.length).toBeGreaterThan(IDS.length);
      for (const before of earlier.reverse()) {
        history = undo(history);
        expect(history.present).toEqual(before);
      }
      const options = { stage: 'ridge', mode: 'course', course } as const;
      expect(decodeReplay(encodeReplay({ options, buttons: [0], score: 0 })).options.course).toEqual(course);
    },
  );
});

test.each(IDS)('what a drag shows is what its release leaves: %s', (tool) => {
  let compared = 0;
  for (const course of TRIALS) {
    for (const x of [600, 900]) {
      const [from, shown] = [{ x, y: groundRowAt(course.ground, x) - 10 }, [x - 120, x + 120]] as const;
      const drag = beginDrag(course, tool, tool === 'erase' ? { x, y: 218 } : from, 20);
      drag?.moveTo({ x: x + 25, y: from.y - 20 }, shown);
      const [preview, result] = [drag?.preview(), drag?.end()];
      if (!preview || !result) continue;
      const rows = ({ ground }) => [-100, -50, 0, 50, 100].map((dx) => groundRowAt(ground, x + dx));
      const things = (whole) => ({ ...excerpt(whole, shown), ground: rows(whole), start: undefined });
      expect(things(preview), `${course.name} at ${x}`).toEqual(things(result));
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(10);
});

describe('the hand', () => {
  test('pulls a hill to the finger, which a level plane would only scrape', () => {
    const course = stroke(PLAIN, 'pull', 500, 200, 500, 140);
    expect(groundRowAt(course.ground, 500)).toBe(140);
    expect(groundRowAt(course.ground, 400)).toBe(200);
    expect(slopesIn(course, [0, 1600]).filter(({ crashes }) => crashes)).toEqual([]);
  });

  test('nudges the outline by a single pixel', () => {
    expect(groundRowAt(stroke(PLAIN, 'pull', 500, 200, 500, 199).ground, 500)).toBe(199);
  });

  test('takes hold of nothing in open sky', () => {
    expect(TOOLS.pull(PLAIN, { x: 500, y: 100 }, 20)).toBeUndefined();
  });

  test('pulls the underside of a roof, and carries a floating rock whole', () => {
    const roofed = {
      ...PLAIN,
      rocks: [line(300, 0, 320, 80, 700, 80, 720, 0), line(900, 100, 940, 80, 980, 100, 940, 120)],
    };
    expect(stroke(roofed, 'pull', 500, 82, 500, 122).rocks[0]).toContainEqual({ x: 500, y: 120 });
    expect(stroke(roofed, 'pull', 940, 100, 950, 130).rocks[1]).toEqual(
      line(910, 130, 950, 110, 990, 130, 950, 150),
    );
  });

  test('pinches one corner, which stays between its neighbours', () => {
    const course = { ...PLAIN, ground: line(0, 200, 480, 200, 500, 190, 520, 200) };
    expect(stroke(course, 'pinch', 500, 190, 600, 150).ground).toEqual(
      line(0, 200, 480, 200, 519, 150, 520, 200),
    );
  });

  test('lifts a can, a camp and the start with the ground', () => {
    const course = { ...PLAIN, start: { x: 470, y: 185 }, cans: line(500, 186), camps: [530] };
    const { cans, camps, start, ground } = stroke(course, 'pull', 500, 215, 500, 155);
    expect(cans[0]?.y).toBeLessThan(140);
    expect(start.y).toBeLessThan(160);
    expect(camps).toEqual([530]);
    expect(groundRowAt(ground, 530)).toBeLessThan(180);
  });
});

describe('a stamp', () => {
  test('leaves a higher summit beside it as it was', () => {
    const peak = { x: 760, y: 90 };
    const course = { ...PLAIN, ground: [...line(0, 200, 740, 200), peak, ...line(780, 200)] };
    const { ground } = stroke(course, 'mountain', 700, 120);
    expect(ground.filter(({ y }) => y < 120)).toContainEqual(peak);
    expect(Math.min(...ground.map(({ y }) => y))).toBe(peak.y);
  });

  test.each(Object.keys(STAMPS) as ToolId[])('takes on open ground, in each of its shapes: %s', (tool) => {
    for (let x = 600; x < 630; x++) expect(stroke(PLAIN, tool, x, 60 + (x % 5) * 30)).not.toBe(PLAIN);
  });

  test.each(['hill', 'mountain', 'crag', 'spire'] as const)(
    'has its summit where it was pressed: %s',
    (tool) => {
      const { ground } = stroke(PLAIN, tool, 700, 110);
      expect(Math.min(...ground.map(({ y }) => y))).toBe(110);
      expect(groundRowAt(ground, 700)).toBeLessThan(114);
    },
  );

  test.each(['arch', 'bore', 'gate', 'tunnel'] as const)('brings its golden tunnel: %s', (tool) => {
    expect(stroke(PLAIN, tool, 700, 180).tunnels).toHaveLength(1);
  });
});

describe('a thing snaps to where it can work', () => {
  test('a can comes out of rock, and leaves the column of another', () => {
    const { cans } = stroke(stroke(PLAIN, 'can', 500, 220), 'can', 500, 100);
    expect(cans).toEqual(line(500, 193, 502, 100));
  });

  test('a camp levels its slope', () => {
    const { ground, camps } = stroke({ ...PLAIN, ground: line(0, 220, 1000, 100) }, 'camp', 500, 50);
    expect(camps).toEqual([500]);
    expect([485, 515].map((x) => groundRowAt(ground, x))).toEqual([160, 160]);
  });

  test('a boulder hangs under the rock above it, and follows that rock', () => {
    const course = stroke({ ...PLAIN, rocks: [line(300, 0, 320, 80, 700, 80, 720, 0)] }, 'boulder', 500, 150);
    expect(course.boulders).toEqual(line(500, 87));
    expect(stroke(course, 'pull', 500, 60, 500, 80).boulders).toEqual(line(500, 107));
  });

  test('a gust stops at the next', () => {
    const { gusts } = stroke(stroke(PLAIN, 'updraught', 500, 100), 'downdraught', 700, 100, 480, 100);
    expect(gusts).toEqual([
      { left: 456, right: 544, wind: -24 },
      { left: 545, right: 700, wind: 24 },
    ]);
  });

  test('a tunnel runs down the middle of a narrow way, pays there, and goes with its rock', () => {
    const slab = { ...PLAIN, start: { x: 48, y: 188 }, rocks: [line(400, 160, 450, 140, 500, 160)] };
    const course = stroke(slab, 'tunnel', 450, 190);
    expect(course.rocks).toEqual(slab.rocks);
    expect(course.tunnels[0]?.every(({ y }) => y === 180)).toBe(true);
    expect(fly(course, Array(500).fill(0)).run.earned.tunnels).toBeGreaterThan(0);
    expect(stroke(course, 'erase', 450, 150)).toMatchObject({ rocks: [], tunnels: [] });
  });

  test('the finish keeps the course from 10 to 60 s long', () => {
    expect([100, 4790].map((x) => stroke(PLAIN, 'finish', x, 100).finish)).toEqual([798, 4548]);
  });

  test('a full list takes no more', () => {
    const course = { ...PLAIN, cans: Array.from({ length: 64 }, (_, i) => ({ x: 100 + 9 * i, y: 50 })) };
    expect(stroke(course, 'can', 900, 100)).toBe(course);
    expect([isFull(course, 'can'), isFull(course, 'camp')]).toEqual([true, false]);
  });
});

describe('the eraser', () => {
  test('takes a hill down to its valleys', () => {
    const { ground } = stroke(stroke(PLAIN, 'hill', 700, 140), 'erase', 690, 190);
    expect(ground.every(({ y }) => y === 200)).toBe(true);
  });

  test.each(TRIALS.map((course) => [course.name, course] as const))('can erase all of %s', (_, trial) => {
    let course = stroke(trial, 'finish', 4800, 100);
    const placesOf = ({ cans, boulders, camps, tunnels, gusts, rocks, ground }: RidgeCourse) => [
      ...cans,
      ...boulders,
      ...camps.map((x) => ({ x, y: groundRowAt(ground, x) })),
      ...tunnels.flat(),
      ...gusts.map(({ left }) => ({ x: left, y: 40 })),
      ...rocks.flatMap((rock) => [...rock.filter(({ y }) => y > 24), { x: stretchOf(rock)[0] + 1, y: 24 }]),
    ];
    for (let round = 0; round < 4; round++) {
      for (const { x, y } of placesOf(course)) course = stroke(course, 'erase', x, Math.min(y, 223));
    }
    expect(placesOf(course)).toEqual([]);
  });
});

test('a slope is marked as a crash exactly if a level plane crashes on it', () => {
  for (const rise of [20, 60, 90, 91, 120, 199]) {
    const course = { ...PLAIN, start: { x: 48, y: 150 }, ground: line(0, 224, 300, 224, 400, 224 - rise) };
    const run = runFrom(course, { x: 200, y: 224 - (rise >> 1), fuel: 1800 });
    while (run.scrapes + run.crashes === 0) step(run, 0);
    expect(
      slopesIn(course, [0, 500]).map(({ crashes }) => crashes),
      `rise ${rise}`,
    ).toEqual([run.crashes === 1]);
  }
});

test.each(TRIALS.map((course) => [course.name, course] as const))(
  'a test of %s starts shortly before the cursor, in clear air',
  (_, course) => {
    for (let x = 400; x < course.finish; x += 170) {
      const from = startBefore(course, { x, y: 120 }, []);
      const run = runFrom(course, from);
      for (let i = 0; i < 12; i++) step(run, 0);
      expect(x - from.x).toBeGreaterThanOrEqual(96);
      expect(x - from.x, `column ${x}`).toBeLessThan(300);
      expect(run).toMatchObject({ scrapes: 0, crashes: 0 });
    }
  },
);
