import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createDriver, driveTo, seek } from '../../src/game/driver.ts';
import { hashWide } from '../../src/game/hash.ts';
import { checkCourse, copyOptions, courseId, createRun, hashRun, TRIALS } from '../../src/game/index.ts';
import { createTape } from '../../src/game/tape.ts';
import { decodeReplay } from '../../src/replay/index.ts';
import { plain } from '../support/ridge-runs.ts';

const courseOf = (trial) => TRIALS.find(({ id }) => id === trial).course;

describe.each(TRIALS)('$id', ({ stage, course, ace }) => {
  test('is plain JSON with no fault, and its ace run scores the same on it as a made course', () => {
    const copy = JSON.parse(JSON.stringify(course));
    expect(copy).toStrictEqual(course);
    expect(checkCourse(copy)).toEqual([]);
    const { buttons, score } = decodeReplay(ace);
    const run = createRun({ stage, mode: 'course', course: copy });
    driveTo(
      createDriver(run, ({ steps }) => buttons[steps]),
      buttons.length,
    );
    expect(run).toMatchObject({ score, cleared: true, over: true, lives: 1 });
  });
});

test("the manual's example has no fault", () => {
  const [, source] = /const course = (\{.*?\n\});/s.exec(readFileSync('docs/courses.md', 'utf8'));
  expect(checkCourse(new Function(`return ${source}`)())).toEqual([]);
});

test('a change to the document cannot reach a run that has begun', () => {
  const course = plain();
  const run = createRun({ stage: 'ridge', mode: 'course', course });
  course.ground[0].y = 0;
  expect(run.course).toEqual(plain());
});

test.each(['spiral', 'low-road'])(
  "the tape's copies of %s share its course, and seek to the same state",
  (id) => {
    const { options, buttons } = decodeReplay(TRIALS.find((trial) => trial.id === id).ace);
    const run = createRun(options);
    const tape = createTape(run);
    driveTo(
      createDriver(run, ({ steps }) => buttons[steps], { tape }),
      500,
    );
    expect(tape.copies.map(({ course }) => course === run.course)).toEqual(Array(5).fill(true));
    expect(hashRun(seek(tape, 500).run)).toBe(hashRun(run));
  },
);

describe("a course's identity", () => {
  test('is 64-bit FNV-1a, which saves rely on', () => {
    expect(hashWide('foobar')).toBe(0x85944171f73967e8n.toString(36));
  });

  test('ignores its name, its look and the order of its keys', () => {
    const reversed = (course) => Object.fromEntries(Object.entries(course).reverse());
    const [comets, ridge] = [courseOf('needle'), courseOf('crosswind')];
    expect(courseId(reversed({ ...comets, name: 'Other', sky: 0 }))).toBe(courseId(comets));
    expect(courseId(reversed({ ...ridge, name: 'Other', region: 0 }))).toBe(courseId(ridge));
  });

  test('follows every other value', () => {
    const one = [{ x: 1, y: 2 }];
    const lists = { rocks: [one], tunnels: [one], cans: one, camps: [1], boulders: one };
    const ridge = plain({ ...lists, gusts: [{ left: 1, right: 2, wind: 3 }] });
    for (const course of [JSON.parse(JSON.stringify(ridge)), structuredClone(courseOf('needle'))]) {
      const ids = [courseId(course)];
      const changeEach = (holder) => {
        for (const [key, value] of Object.entries(holder)) {
          if (typeof value === 'object') changeEach(value);
          else if (!['name', 'sky', 'region'].includes(key)) {
            holder[key] += 1;
            ids.push(courseId(course));
          }
        }
      };
      changeEach(course);
      expect(new Set(ids).size).toBe(ids.length);
    }
  });
});

test('options are copied with just what their mode uses', () => {
  const [course, from] = [plain(), { section: 1, score: 2, lives: 3 }];
  const all = { stage: 'ridge', seed: 5, trial: 'low-road', course, from: { ...from, more: 1 }, more: 1 };
  const uses = {
    arcade: { seed: 5, from },
    classic: { seed: 5 },
    trial: { trial: 'low-road' },
    lesson: {},
    course: { course },
  };
  for (const [mode, used] of Object.entries(uses))
    expect(copyOptions({ ...all, mode })).toStrictEqual({ stage: 'ridge', mode, ...used });
});
