import { describe, expect, test } from 'vitest';
import { COURSE_LIMITS, checkCourse, createRun, step, TRIALS } from '../../src/game/index.ts';
import { chance, createRandom, pick, roll } from '../../src/game/random.ts';
import { STAGES } from '../../src/game/run.ts';
import { corners, plain, upTo } from '../support/ridge-runs.ts';

const comet = (more = {}) => ({ time: 900, bearing: 0, kind: 'plain', speed: 200, curl: 0, ...more });
const sky = (more = {}) => ({ stage: 'comets', name: 'Sky', sky: 0, comets: [comet()], ...more });
const box = (left, top, right, bottom) => corners([left, top], [right, top], [right, bottom], [left, bottom]);
const gust = (left, right, wind = 24) => ({ left, right, wind });

test('a plain course of each stage has no fault, with any Latin name or none', () => {
  for (const name of ['', '<b>Größe & Œil’s</b>'])
    expect([sky({ name }), plain({ name })].flatMap(checkCourse)).toEqual([]);
});

// biome-ignore format: a table
test.each([
  ['wrong-type', '', null],
  ['wrong-type', '', []],
  ['wrong-type', '', 'course'],
  ['out-of-range', 'stage', { stage: 'moon' }],
  ['unknown-key', 'seed', sky({ seed: 1 })],
  ['unknown-key', '__proto__', JSON.parse('{"stage":"ridge","__proto__":1}')],
  ['unknown-key', 'cans.0.z', plain({ cans: [{ x: 9, y: 9, z: 9 }] })],
  ['bad-name', 'name', sky({ name: 'x'.repeat(21) })],
  ['bad-name', 'name', sky({ name: 'two\nlines' })],
  ['bad-name', 'name', sky({ name: '\u202eevil' })],
  ['bad-name', 'name', plain({ name: undefined })],
  ['out-of-range', 'bargain', sky({ bargain: 'toString' })],
  ['out-of-range', 'comets.0.kind', sky({ comets: [comet({ kind: 'shot' })] })],
  ['out-of-range', 'comets.0.speed', sky({ comets: [comet({ speed: 0 })] })],
  ['wrong-type', 'comets.0.time', sky({ comets: [comet({ time: '900' })] })],
  ['wrong-type', 'comets.0', sky({ comets: Array(1) })],
  ['too-few', 'comets', sky({ comets: [] })],
  ['too-many', 'comets', sky({ comets: Array(28_800).fill(comet()) })],
  ['too-short', 'comets', sky({ comets: [comet({ time: 569 })] })],
  ['too-long', 'comets', sky({ comets: [comet({ time: 3571 })] })],
  ['too-early', 'comets.1', sky({ comets: [comet(), comet({ time: 100 })] })],
  ['too-dense', 'comets.32', sky({ comets: upTo(33).map((i) => comet({ time: 900 + i })) })],
  ['bad-curl', 'comets.0', sky({ comets: [comet({ curl: 3 })] })],
  ['bad-curl', 'comets.0', sky({ comets: [comet({ kind: 'curver' })] })],
  ['out-of-range', 'region', plain({ region: 99 })],
  ['out-of-range', 'fuel', plain({ fuel: -5 })],
  ['out-of-range', 'rocks.0.0.y', plain({ rocks: [corners([9, -120], [50, 9], [9, 9])] })],
  ['wrong-type', 'cans.0.x', plain({ cans: corners([10.5, 100]) })],
  ['wrong-type', 'finish', plain({ finish: Number.NaN })],
  ['too-short', 'finish', plain({ start: { x: 900, y: 100 }, finish: 800 })],
  ['too-long', 'finish', plain({ finish: 4501 })],
  ['too-many', 'rocks', plain({ rocks: [Array(900), Array(900)] })],
  ['too-many', 'ground', plain({ ground: Array(2 ** 31) })],
  ['backward', 'ground.2', plain({ ground: corners([0, 200], [90, 200], [90, 210]) })],
  ['backward', 'tunnels.0.1', plain({ tunnels: [corners([90, 100], [80, 100])] })],
  ['backward', 'gusts.0', plain({ gusts: [gust(90, 80)] })],
  ['tangled', 'rocks.0', plain({ rocks: [corners([300, 40], [340, 70], [340, 40], [300, 60])] })],
  ['tangled', 'rocks.0', plain({ rocks: [corners([300, 40], [320, 40], [340, 40])] })],
  ['tangled', 'rocks.0', plain({ rocks: [corners([600, 40], [700, 40], [620, 60], [700, 80], [600, 80])] })],
  ['in-rock', 'start', plain({ rocks: [box(5, 160, 60, 180)] })],
  ['in-rock', 'start', plain({ start: { x: -50, y: 220 } })],
  ['in-rock', 'cans.0', plain({ cans: corners([300, 198]) })],
  ['in-rock', 'camps.0', plain({ camps: [300], rocks: [box(290, 150, 310, 210)] })],
  ['not-level', 'camps.0', plain({ camps: [300], ground: corners([295, 200], [300, 190], [305, 200]) })],
  ['same-column', 'cans.1', plain({ cans: corners([300, 60], [300, 160]) })],
  ['same-column', 'camps.1', plain({ camps: [300, 300] })],
  ['same-column', 'boulders.1', plain({ boulders: corners([300, 60], [300, 90]) })],
  ['same-column', 'gusts.1', plain({ gusts: [gust(10, 90), gust(90, 120, -24)] })],
])('%s at "%s" is the one fault of course %#', (code, place, course) => {
  expect(checkCourse(course).map((fault) => [fault.code, fault.path.join('.')])).toEqual([[code, place]]);
});

test('no run starts on a course with a fault, or on one of the other stage', () => {
  const start = (stage, course) => () => createRun({ stage, mode: 'course', course });
  expect(start('ridge', plain({ fuel: -5 }))).toThrow(
    new RangeError('course.fuel has the fault "out-of-range"'),
  );
  expect(start('ridge', undefined)).toThrow(RangeError);
  expect(start('ridge', sky())).toThrow(new RangeError('course.stage must be ridge, not "comets"'));
});

/** Plays to the end, or for five minutes. With `shielded`, no comet can end it early. */
function playAtRandom(course, random, shielded) {
  const run = createRun({ stage: course.stage, mode: 'course', course });
  const patience = pick(random, [5, 40, 20_000]);
  let held = 0;
  while (!run.over && run.steps < 5 * 60 * 60) {
    if (run.steps % patience === 0) held = roll(random, 0, 31);
    if (shielded && run.stage === 'comets') run.grace = 2;
    step(run, held);
  }
  return run;
}

const JUNK = [null, undefined, '7', 0.5, -1, 1e9, Number.NaN, true, [], {}];

/** Every key of the document, with what holds it. */
function slotsOf(holder) {
  return Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value && typeof value === 'object' ? slotsOf(value) : []),
  ]);
}

function alter(course, random) {
  const [holder, key] = pick(random, slotsOf(course));
  const value = holder[key];
  if (chance(random, 5)) holder[key] = structuredClone(pick(random, JUNK));
  else if (typeof value === 'number') holder[key] += roll(random, -9, 9) * pick(random, [1, 1, 8, 60]);
  else if (Array.isArray(holder))
    holder.splice(key, 1, ...(chance(random, 70) ? [] : [value, structuredClone(value)]));
}

describe.each(STAGES)('%s', (stage) => {
  test('a trial that is altered at random is refused, or plays to an end', () => {
    const random = createRandom(20);
    const courses = TRIALS.filter((trial) => trial.stage === stage).map(({ course }) => course);
    const accepted = upTo(120).filter((i) => {
      const course = structuredClone(courses[i % courses.length]);
      for (let changes = roll(random, 1, 6); changes > 0; changes--) alter(course, random);
      if (checkCourse(course).length > 0) return false;
      expect(playAtRandom(course, random, i % 2).over, JSON.stringify(course)).toBe(true);
      return true;
    });
    expect(accepted.length).toBeGreaterThan(15);
    expect(accepted.length).toBeLessThan(105);
  });
});

test('the slowest and longest courses end within five minutes', () => {
  const { comets, ridge } = COURSE_LIMITS;
  const ice = upTo(comets.comets).map((i) =>
    comet({ time: 3570 - 15 * i, bearing: 17 * i, kind: 'ice', speed: 100 }),
  );
  for (const seed of upTo(4))
    expect(playAtRandom(sky({ comets: ice, bargain: 'drag' }), createRandom(seed), true).cleared).toBe(true);

  // Holding Down and Left grinds along the ground, through as many full cans as there can be.
  const cans = upTo(ridge.cans).map((i) => ({ x: 20 + 25 * i, y: 194 }));
  const course = plain({ finish: ridge.length[1], start: { x: 0, y: 193 }, canFuel: ridge.fuel[1], cans });
  const run = createRun({ stage: 'ridge', mode: 'course', course });
  while (!run.over && run.steps < 5 * 60 * 60) step(run, run.scraping > 0 ? 6 : 2);
  expect(run).toMatchObject({ over: true });
  expect(run.plane.x).toBeGreaterThan(1500);
});
