import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { checkCourse, createRun } from '../../../src/game/index.ts';
import { drawnCourse } from '../../../src/game/ridge/drawing.ts';
import { FLIGHT, MOUNTAIN, RIDGE_TRIALS, sectionOf } from '../../../src/game/ridge/index.ts';
import { LESSON } from '../../../src/game/ridge/lesson.ts';
import { OLD_MOUNTAIN } from '../../../src/game/ridge/trials/old-mountain.ts';
import { playOut } from '../../support/play.ts';
import { deadEndOf } from '../../support/ridge-courses.ts';
import { stage } from '../../support/ridge-players.ts';
import { corners, plain, until } from '../../support/ridge-runs.ts';

const optionsOf = (trial) => ({ stage: 'ridge', mode: 'trial', trial });
const drawn = (grid) => drawnCourse('doodle', { region: 1, grid });
const deadEndIn = (course) => deadEndOf({ course }, course.start, course.finish);

/** It has no fault and a way through, and lasts 15 s at top speed to 35 s with some braking. */
function expectFitForTrial(course) {
  const length = course.finish - course.start.x;
  expect([checkCourse(course), deadEndIn(course)]).toEqual([[], undefined]);
  expect(length / FLIGHT.fast).toBeGreaterThanOrEqual(15);
  expect(length / ((FLIGHT.slow + FLIGHT.cruise) / 2)).toBeLessThanOrEqual(35);
}

test('the lesson has no fault and a way through, and a wall has none', () => {
  expect([checkCourse(LESSON), deadEndIn(LESSON)]).toEqual([[], undefined]);
  expect(deadEndIn(plain({ rocks: [corners([300, 0], [320, 0], [320, 190], [300, 190])] }))).toBe(289);
});

test("the manual's example is fit for a trial, and a bot finishes it", () => {
  const [, region, grid] = /region: (\d),\s+grid: `([^`]+)`/.exec(readFileSync('docs/ridge.md', 'utf8'));
  const course = drawnCourse('example', { region: Number(region), grid });
  expectFitForTrial(course);
  expect(playOut({ stage: 'ridge', mode: 'course', course }, createBot('careful', 1)).run.cleared).toBe(true);
});

describe.each(RIDGE_TRIALS)('$id', ({ id, course, pars }) => {
  test('is fit for a trial', () => expectFitForTrial(course));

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
  const { points } = sectionOf({ course: OLD_MOUNTAIN }, 0).rocks[0];
  for (const { x, y } of MOUNTAIN.points.filter((corner) => corner.y < 300)) {
    expect(points).toContainEqual({ x: x + 70, y: y - 60 });
  }
});

describe('a drawing', () => {
  test('gives rock and marks at 16 px to a column and 8 px to a line', () => {
    const course = drawn(`
  #
  '  ##  ^^ *
> o  ==   v    |
   .#   A
################
`);
    expect(course).toMatchObject({
      start: { x: 0, y: 204 },
      finish: 240,
      region: 1,
      rocks: [
        corners([16, 0], [32, 0], [48, 0], [48, 0], [32, 196], [16, 0]),
        corners([64, 196], [80, 192], [96, 192], [112, 196], [112, 196], [96, 200], [80, 200], [64, 196]),
      ],
      cans: corners([32, 204]),
      camps: [128],
      boulders: corners([192, 196]),
      tunnels: [corners([80, 204], [96, 204])],
      gusts: [
        { left: 144, right: 175, wind: -24 },
        { left: 160, right: 175, wind: 24 },
      ],
    });
    expect(course.ground.slice(2, 6)).toEqual(corners([32, 216], [48, 212], [64, 208], [80, 216]));
  });

  test('is cut at each flag, with no gap in rock that crosses one', () => {
    const course = drawn(`\n\n>${' '.repeat(37)}#####    |\n\n`);
    expect([0, 1].map((number) => sectionOf({ course }, number).rocks[1].bounds)).toEqual([
      { left: 592, right: 640, top: 208, bottom: 216 },
      { left: 0, right: 48, top: 208, bottom: 216 },
    ]);
  });

  test.each([
    ['\n> x |\n', 'doodle has an unknown mark, "x"'],
    ['\n>\t|\n', 'doodle has an unknown mark, "\\t"'],
    ['\n   |\n', 'doodle has no start'],
    ['\n>\n', 'doodle has no finish'],
    ['\n\n>  A  |\n  ###\n\n\n#######\n', 'doodle has a camp that is not on the ground'],
  ])('%j is refused: %s', (drawing, message) => {
    expect(() => drawn(drawing)).toThrow(message);
  });
});
