import { describe, expect, test } from 'vitest';
import { createRun } from '../../../src/game/index.ts';
import { FLIGHT, MOUNTAIN, RIDGE_TRIALS, sectionOf, trialCourse } from '../../../src/game/ridge/index.ts';
import { LESSON } from '../../../src/game/ridge/lesson.ts';
import { drawnCourse } from '../../../src/game/ridge/drawing.ts';
import { playOut } from '../../support/play.ts';
import { checkCourse } from '../../support/ridge-courses.ts';
import { stage } from '../../support/ridge-players.ts';
import { corners, until } from '../../support/ridge-runs.ts';

const optionsOf = (trial) => ({ stage: 'ridge', mode: 'trial', trial });
const drawn = (picture) => drawnCourse('doodle', { region: 1, picture });

test('there are twelve, and the lesson keeps the same limits', () => {
  expect(new Set(RIDGE_TRIALS.map(({ id }) => id)).size).toBe(12);
  expect(() => checkCourse('the lesson', drawnCourse('the lesson', LESSON))).not.toThrow();
});

describe.each(RIDGE_TRIALS)('$id', ({ id, pars }) => {
  test('keeps the limits of a course, and lasts 15 s at top speed to 35 s with some braking', () => {
    const course = trialCourse(id);
    checkCourse(id, course);
    expect((course.finish - course.start.x) / FLIGHT.fast).toBeGreaterThanOrEqual(15);
    expect((course.finish - course.start.x) / ((FLIGHT.slow + FLIGHT.cruise) / 2)).toBeLessThanOrEqual(35);
  });

  test('gives no blind player silver', () => {
    for (const name of ['holding Fire', 'slow', 'fast', 'slow weave', 'random, quick']) {
      const { run } = playOut(optionsOf(id), stage.blind[name](1));
      expect(run.cleared ? run.score : 0, name).toBeLessThan(pars.silver);
    }
  });
});

test('a trial has one plane', () => {
  const run = createRun(optionsOf('keyholes'));
  until(run, 1, 'crash');
  expect(run).toMatchObject({ over: true, cleared: false });
});

test('Old Mountain has the Classic outline at its full height', () => {
  const { points } = sectionOf(trialCourse('old-mountain'), 0).rocks[0];
  for (const { x, y } of MOUNTAIN.points.filter((corner) => corner.y < 300)) {
    expect(points).toContainEqual({ x: x + 70, y: y - 60 });
  }
});

describe('a picture', () => {
  test('gives rock and marks at 16 px to a column and 8 px to a line', () => {
    const { sections, start, finish } = drawn(`
  #
  '  ##  ^^ *
> o  ==   v  + |
   .#   A
################
`);
    expect({ start, finish }).toEqual({ start: { x: 0, y: 204 }, finish: 240 });
    expect(sections).toMatchObject([
      {
        region: 1,
        aloft: [
          corners([16, 0], [32, 0], [48, 0], [48, 0], [32, 196], [16, 0]),
          corners([64, 196], [80, 192], [96, 192], [112, 196], [112, 196], [96, 200], [80, 200], [64, 196]),
        ],
        cans: corners([32, 204]),
        camps: corners([128, 216]),
        boulders: corners([192, 196]),
        trail: corners([208, 204]),
        tunnels: [corners([80, 204], [96, 204])],
        gusts: [
          { left: 144, right: 175, wind: -24 },
          { left: 160, right: 175, wind: 24 },
        ],
      },
    ]);
    expect(sections[0].ground.slice(2, 6)).toEqual(corners([32, 216], [48, 212], [64, 208], [80, 216]));
  });

  test('is cut at each flag, with no gap in rock that crosses one', () => {
    const course = drawn(`\n\n>${' '.repeat(37)}#####    |\n\n`);
    expect([0, 1].map((number) => sectionOf(course, number).rocks[1].bounds)).toEqual([
      { left: 592, right: 640, top: 208, bottom: 216 },
      { left: 0, right: 48, top: 208, bottom: 216 },
    ]);
  });

  test.each([
    ['\n> x |\n', 'doodle has an unknown mark, "x"'],
    ['\n>\t|\n', 'doodle has an unknown mark, "\\t"'],
    ['\n   |\n', 'doodle has no start'],
    ['\n>\n', 'doodle has no finish'],
  ])('%j is refused: %s', (picture, message) => {
    expect(() => drawn(picture)).toThrow(message);
  });
});

const box = (left, top, right, bottom) => corners([left, top], [right, top], [right, bottom], [left, bottom]);

test.each([
  ['a fraction, 10.5', { cans: corners([10.5, 100]) }, {}],
  ['no finish', {}, { finish: undefined }],
  ['no finish', {}, { finish: 700 }],
  ['rock over the start', { aloft: [box(20, 90, 60, 110)] }, {}],
  ['no way through at column 289', { aloft: [box(300, 0, 320, 190)] }, {}],
  ['a can in rock, in section 0', { cans: corners([300, 198]) }, {}],
  [
    'a camp on a slope',
    { ground: corners([0, 100], [640, 220]), camps: corners([320, 160]) },
    { start: { x: 0, y: 60 } },
  ],
  ['ground that does not meet its flags', { ground: corners([0, 200], [600, 200]) }, {}],
  ['rock outside its section', { aloft: [box(600, 40, 660, 60)] }, {}],
  ['an outline that crosses itself', { rocks: [corners([300, 40], [340, 60], [340, 40], [300, 60])] }, {}],
])('a course with %s is refused by name', (cause, section, more) => {
  const course = {
    kind: 'written',
    sections: [plan(section)],
    start: { x: 30, y: 100 },
    fuel: 900,
    finish: 600,
    ...more,
  };
  expect(() => checkCourse('doodle', course)).toThrow(`doodle has ${cause}`);
});
