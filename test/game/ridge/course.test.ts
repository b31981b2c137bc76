import { expect, test } from 'vitest';
import { Button, hashRun, step } from '../../../src/game/index.ts';
import { sectionOf } from '../../../src/game/ridge/index.ts';
import { corners, hold, ofType, runAt, runOn, until, upTo } from '../../support/ridge-runs.ts';

const hill = (peak) => ({ ground: corners([200, 200], [300, peak], [400, 200]) });

test('a written course is played to its finish, and is then cleared and over', () => {
  const run = runOn({ ...hill(150), cans: corners([700, 140]), finish: 800, fuel: 1500 });
  const events = [...hold(run, Button.Up, 30), ...hold(run, 0, 1000)];
  expect(run).toMatchObject({ cleared: true, over: true, section: 1, crashes: 0, plane: { x: 800 } });
  expect(run.score).toBeGreaterThan(0);
  expect(ofType(events, 'refuel')).toEqual([{ type: 'refuel', x: 700, y: 140 }]);
  expect(events.slice(-2)).toEqual([{ type: 'ending' }, { type: 'over' }]);
});

test('the rock of a written course is the rock that hits', () => {
  expect(until(runOn(hill(60)), 0, 'crash').x).toBeCloseTo(221, -1);
});

test('a slope and a rock that cross a flag meet there, and a tip too thin to cross is dropped', () => {
  const ground = corners([600, 200], [700, 150]);
  const run = runOn({
    ground,
    rocks: [corners([620, 20], [660, 40], [620, 60]), corners([600, 90], [641, 90], [600, 91])],
  });
  const [before, after] = [0, 1].map((number) => sectionOf(run, number).rocks.map(({ points }) => points));
  expect(before[0].slice(0, 3)).toEqual(corners([0, 200], [600, 200], [640, 180]));
  expect(before[1]).toEqual(corners([620, 20], [640, 30], [640, 50], [620, 60]));
  expect(after).toEqual([
    corners([0, 180], [60, 150], [640, 150], [640, 240], [0, 240]),
    corners([0, 30], [20, 40], [0, 50]),
  ]);
});

test('a copied run finds the polygons of the original, and plays on identically', () => {
  for (const run of [runOn(hill(180)), runAt(7)]) {
    hold(run, 0, 100);
    const copy = structuredClone(run);
    expect(sectionOf(copy, run.section)).toBe(sectionOf(run, run.section));
    expect(hold(copy, 0, 400)).toEqual(hold(run, 0, 400));
    expect(hashRun(copy)).toBe(hashRun(run));
  }
});

test('many runs at once play as each does alone, and keep their polygons', () => {
  const create = () => upTo(12).map((i) => (i % 2 ? runAt(i, i) : runOn(hill(100 + 5 * i))));
  const [alone, together] = [create(), create()];
  for (const run of alone) hold(run, 0, 300);
  const first = together.map((run) => sectionOf(run, run.section));
  for (let i = 0; i < 300; i++) for (const run of together) step(run, 0);
  expect(together.map(hashRun)).toEqual(alone.map(hashRun));
  for (const [i, section] of first.entries()) expect(sectionOf(together[i], section.number)).toBe(section);
});

test('sections far behind are let go, and come back the same', () => {
  const course = { seed: 99 };
  const first = sectionOf(course, 0);
  for (const number of upTo(100, 1)) sectionOf(course, number);
  expect(sectionOf(course, 0)).not.toBe(first);
  expect(sectionOf(course, 0)).toEqual(first);
});
