import fc from 'fast-check';
import { deflateSync, inflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { BARGAIN_IDS } from '../../src/game/comets/index.ts';
import { COURSE_LIMITS, checkCourse, TRIALS } from '../../src/game/index.ts';
import { base62Length, toBase62 } from '../../src/replay/base62.ts';
import { countedBytes } from '../../src/replay/bytes.ts';
import { seal } from '../../src/replay/envelope.ts';
import {
  courseKey,
  decodeReplay,
  decodeRuns,
  encodeReplay,
  encodeRuns,
  verifyReplay,
} from '../../src/replay/index.ts';
import { packCourse } from '../../src/replay/made-course.ts';
import { reasonFor } from '../support/link-scripts.ts';

const optionsOf = (course) => ({ stage: course.stage, mode: 'course', course });
const linkOf = (course) => encodeReplay({ options: optionsOf(course), buttons: [], score: 0 });
const [COMETS, RIDGE] = ['comets', 'ridge'].map(
  (stage) => TRIALS.findLast((trial) => trial.stage === stage).course,
);

/** A text with a true checksum, that holds these columns and one run of no steps. */
const forged = (stage, columns) =>
  seal(
    'B',
    `2-${stage[0]}mR${toBase62([...countedBytes(deflateSync(Uint8Array.from(columns))), 0, 0, 0, 0, 0, 0])}`,
  );

test.each(TRIALS)(
  '$id as a made course, with its ace run, takes at most 800 characters',
  ({ ace, course }) => {
    const options = optionsOf({ ...course, name: 'Œuvre n° 1 <¿à "ÿ"?>' });
    const text = encodeReplay({ ...decodeReplay(ace), options, name: 'Twelve chars', speed: 100 });
    expect(text.length).toBeLessThanOrEqual(800);
    expect(decodeReplay(text).options).toStrictEqual(options);
    expect(verifyReplay(decodeReplay(text)).cleared).toBe(true);
  },
);

test('each bargain, or none, survives its link', () => {
  const { bargain: _, ...plain } = COMETS;
  for (const course of [plain, ...BARGAIN_IDS.map((bargain) => ({ ...plain, bargain }))]) {
    expect(decodeReplay(linkOf(course)).options.course).toStrictEqual(course);
  }
});

/** A floor and a roof along `length` pixels, with a corner every 8 and each up to `rough` out of line. */
function cave(length, rough) {
  const count = length / 8 + 1;
  const bumps = fc.sample(fc.noBias(fc.nat(rough)), { seed: 1, numRuns: 2 * count });
  const wall = (y) =>
    Array.from({ length: count }, (_, i) => ({
      x: 8 * i,
      y: y + Math.round(30 * Math.sin(i / 9)) + bumps.pop(),
    }));
  const roof = [{ x: 0, y: 0 }, { x: length, y: 0 }, ...wall(70).reverse()];
  const bare = { tunnels: [], cans: [], camps: [], boulders: [], gusts: [] };
  return { ...RIDGE, ...bare, start: { x: 0, y: 120 }, finish: length, ground: wall(160), rocks: [roof] };
}

test('30 s of cave with a corner every 8 px takes a few hundred characters, and the longest survives', () => {
  expect(linkOf(cave(2256, 0)).length).toBeLessThan(400);
  expect(linkOf(cave(2256, 3)).length).toBeLessThan(600);
  const longest = cave(COURSE_LIMITS.ridge.length[1] - 4, 25);
  expect(decodeReplay(linkOf(longest)).options.course).toStrictEqual(longest);
});

test('a link holds its course once, under the name that the first run gives it', () => {
  const on = (name) => ({ options: optionsOf({ ...RIDGE, name }), buttons: [], score: 0 });
  const text = encodeRuns([on('First'), ...Array(19).fill(on('Second'))]);
  expect(text.length).toBeLessThan(encodeReplay(on('First')).length + 19 * 12);
  expect(decodeRuns(text).map(({ options }) => options.course.name)).toEqual(Array(20).fill('First'));
});

test("a made course's key ignores its name and its look, and nothing else", () => {
  const keyOf = (change) => courseKey(optionsOf({ ...RIDGE, ...change }));
  expect(keyOf({ name: 'Other', region: (RIDGE.region + 1) % 5 })).toBe(keyOf({}));
  expect(keyOf({ fuel: RIDGE.fuel - 1 })).not.toBe(keyOf({}));
});

test('a course with a fault is not written or read, nor is one with more in it than this game knows', () => {
  const columnsOf = (course) => inflateSync(packCourse(course));
  expect(() => linkOf({ ...RIDGE, fuel: -5 })).toThrow('course.fuel');
  const texts = [
    forged('ridge', columnsOf(RIDGE)),
    forged('ridge', columnsOf({ ...RIDGE, fuel: -5 })),
    forged('ridge', columnsOf({ ...RIDGE, name: '\u001b[2J' })),
    forged('ridge', [...columnsOf(RIDGE), 1, 7]),
    forged('comets', columnsOf(RIDGE)),
    forged('ridge', new Uint8Array(1_000_000)),
  ];
  expect(texts.map(reasonFor)).toEqual([undefined, 'newer', 'newer', 'newer', 'newer', 'damaged']);
});

test.each([COMETS, RIDGE])(
  'a fuzzed $stage course is refused, or has no fault and survives its link',
  (course) => {
    const columns = inflateSync(packCourse(course));
    const edits = fc.tuple(fc.noBias(fc.nat(columns.length)), fc.nat(2), fc.uint8Array({ maxLength: 2 }));
    const seen = new Set();
    function check([at, cut, piece]) {
      const text = forged(course.stage, [...columns].toSpliced(at, cut, ...piece));
      seen.add(reasonFor(text));
      if (reasonFor(text)) return;
      const read = decodeReplay(text).options.course;
      expect(checkCourse(read)).toEqual([]);
      expect(decodeReplay(linkOf(read)).options.course).toStrictEqual(read);
    }
    fc.assert(fc.property(edits, check), { seed: 1, numRuns: 300 });
    expect([...seen]).toEqual(expect.arrayContaining([undefined, 'damaged', 'newer']));
  },
);

test.each([1, 2, 127, 128, 129, 256, 1000])('the text of %i bytes is as long as foretold', (bytes) => {
  expect(toBase62(Array(bytes).fill(255))).toHaveLength(base62Length(bytes));
});
