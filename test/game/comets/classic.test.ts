import { describe, expect, test } from 'vitest';
import { circlesOverlap } from '../../../src/collision/index.ts';
import { tick } from '../../../src/game/comets/classic.ts';
import { UFO } from '../../../src/game/comets/field.ts';
import { Button, createRun, hashRun, shapesOf } from '../../../src/game/index.ts';
import { only, play, seeds } from '../../support/comets-arena.ts';

const classic = (seed = 1) => createRun({ stage: 'comets', mode: 'classic', seed });

function withComet(comet, changes = {}) {
  return Object.assign(classic(), changes, { comet: { dx: 0, dy: 0, moves: 0, side: 0, ...comet } });
}

function ticks(run, count) {
  const events = [];
  for (let i = 0; i < count; i++) tick(run, events);
  return events;
}

// biome-ignore format: a table
test.each([
  [[], { 1: [121, 0], 119: [239, 0], 120: [239, 0], 121: [239, 1], 359: [239, 239], 360: [239, 239],
    361: [238, 239], 600: [0, 239], 840: [0, 0], 841: [1, 0], 960: [120, 0] }],
  [[50, 300], { 50: [170, 0], 51: [169, 0], 220: [0, 0], 221: [0, 0], 222: [0, 1], 300: [0, 79],
    301: [0, 78], 379: [0, 0], 380: [0, 0], 381: [1, 0], 500: [120, 0] }],
  [[120], { 120: [239, 0], 121: [239, 0], 122: [238, 0], 123: [237, 0] }],
])('with presses after ticks %j, the aim follows its table', (presses, table) => {
  const [run, aims] = [classic(), {}];
  while (run.ticks < 960) {
    if (presses.includes(run.ticks)) run.heading = -run.heading;
    ticks(run, 1);
    aims[run.ticks] = [run.aim.x, run.aim.y];
  }
  expect(aims).toMatchObject(table);
});

test('three steps are ten ticks', () => {
  const run = classic();
  expect(seeds(6).map(() => play(run, 1) && run.ticks)).toEqual([3, 6, 10, 13, 16, 20]);
});

test('Fire flips the heading before the step’s first tick, and holding it does nothing more', () => {
  const run = classic();
  play(run, 15);
  const events = play(run, 3, () => Button.Fire);
  expect(run.aim).toEqual({ x: 160, y: 0 });
  expect(only('reverse', events)).toHaveLength(1);
});

test('a comet starts on an edge, and shares a speed of 5 between inward and toward the edge’s middle', () => {
  const starts = new Set();
  for (const seed of seeds(400)) {
    const { x, y, dx, dy } = classic(seed).comet;
    const edges = {
      top: [y, x, dy, dx],
      bottom: [239 - y, x, -dy, dx],
      left: [x, y, dx, dy],
      right: [239 - x, y, -dx, dy],
    };
    const [edge, [, , , drift]] = Object.entries(edges).find(
      ([, [depth, along, inward, drift]]) => depth === 0 && inward === 5 - (along > 120 ? -drift : drift),
    );
    starts.add(`${edge} ${drift}`);
  }
  const drifts = [-3, -2, -1, 0, 1, 2, 3];
  expect(starts).toEqual(
    new Set(['top', 'bottom', 'left', 'right'].flatMap((edge) => drifts.map((k) => `${edge} ${k}`))),
  );
});

test('a comet moves on every 30th tick of the run', () => {
  const run = withComet({ x: 10, y: 120, dx: 4, dy: 1 });
  expect([29, 1, 29, 1].map((count) => ticks(run, count) && run.comet.x)).toEqual([10, 14, 14, 18]);
});

test('a comet whose side changes between two ticks dies, however far from the line', () => {
  const run = withComet({ x: 123, y: 40 });
  expect(ticks(run, 4)).toEqual([]);
  expect(ticks(run, 1)).toMatchObject([{ type: 'kill', x: 123, y: 40, points: 1 }]);
  expect(run.score).toBe(1);
});

describe('the original’s faults are corrected', () => {
  test('a new comet does not inherit the last one’s side', () => {
    const kills = seeds(200).map((seed) => {
      const run = withComet({ x: 123, y: 40 }, { random: classic(seed).random });
      ticks(run, 5);
      const { x, y } = run.comet;
      // On the next tick the aim is (126, 0).
      const onTheLine = Math.abs(6 * (y - 120) + 120 * (x - 120)) < 10;
      return ticks(run, 1).length - Number(onTheLine);
    });
    expect(new Set(kills)).toEqual(new Set([0]));
  });

  test('a comet that meets both tests scores once', () => {
    const run = withComet({ x: 121, y: 5, side: -1 });
    expect(ticks(run, 1)).toHaveLength(1);
    expect(run.score).toBe(1);
  });

  // After one tick the side of (121, y) is y, and that of (119, 240 − y) is −y.
  test.each([
    [{ x: 121, y: 9 }, 1],
    [{ x: 119, y: 231 }, 1],
    [{ x: 121, y: 10 }, 0],
    [{ x: 119, y: 230 }, 0],
  ])('the sensitivity test is the same on both sides: %o scores %i', (comet, score) => {
    const run = withComet(comet);
    ticks(run, 1);
    expect(run.score).toBe(score);
  });

  test.each([
    [91, true],
    [90, false],
  ])('the UFO is tested against where the comet is: a move of 5 from x = %i ends the run: %s', (x, over) => {
    const run = withComet({ x, y: 120, dx: 5 });
    ticks(run, 30);
    expect(run.over).toBe(over);
  });

  test('a comet that leaves the field is gone, and scores nothing', () => {
    const run = withComet({ x: 2, y: 120, dx: -3 });
    expect(ticks(run, 30)).toEqual([]);
    expect(run).toMatchObject({ score: 0, comet: { moves: 0 } });
  });
});

test('a loss shows a contact that lies in both discs', () => {
  const run = withComet({ x: 97, y: 108, dx: 3, dy: 2 });
  expect(shapesOf(run).map(({ kind }) => kind)).not.toContain('contact');
  play(run, 9);
  const contact = { ...shapesOf(run).find(({ kind }) => kind === 'contact').point, radius: 1 };
  expect([UFO, { ...run.comet, radius: 8 }].map((disc) => circlesOverlap(contact, disc))).toEqual([
    true,
    true,
  ]);
});

test('a player who presses nothing makes about 49 kills a minute, and does not lose', () => {
  const runs = seeds(10).map(classic);
  for (const run of runs) play(run, 2 * 3600);
  expect(runs.filter((run) => run.over)).toEqual([]);
  expect(runs.reduce((sum, run) => sum + run.score, 0) / 20).toBeCloseTo(49, -0.7);
});

test('a seed and its presses give the same run in every release', () => {
  const run = classic(2006);
  play(run, 3600, ({ steps }) => (steps % 170 === 0 ? Button.Fire : 0));
  expect([run.steps, run.score, hashRun(run)]).toEqual([3600, 37, 3911913661]);
});
