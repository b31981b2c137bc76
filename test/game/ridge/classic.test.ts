import { expect, test } from 'vitest';
import { insidePolygon, locatePoint } from '../../../src/collision/index.ts';
import { Button, createRun, hashRun, shapesOf, step } from '../../../src/game/index.ts';
import { createRandom, roll } from '../../../src/game/random.ts';
import { MOUNTAIN, NOSE, WING_TIP } from '../../../src/game/ridge/classic.ts';
import { HULLS } from '../../../src/game/ridge/hull.ts';
import { cameraOf } from '../../../src/views/ridge/camera.ts';
import { DASHBOARD_HEIGHT } from '../../../src/views/ridge/dashboard.ts';
import { hold, ofType, until } from '../../support/ridge-runs.ts';

const { Up, Down, Left, Right } = Button;
const classic = () => createRun({ stage: 'ridge', mode: 'classic', seed: 1 });

/** A run whose next step, with no button held, brings the plane's centre to (x, y). */
const arrivingAt = (x, y) => Object.assign(classic(), { fineX: (x - 1) * 32, plane: { x: x - 1, y } });

test('the mountain holds 44,238 points, has 666 on its boundary, and the half-open rule counts 44,330', () => {
  const counts = { inside: 0, boundary: 0, outside: 0, halfOpen: 0 };
  for (let x = 0; x <= 500; x++) {
    for (let y = 0; y <= 300; y++) {
      counts[locatePoint({ x, y }, MOUNTAIN)] += 1;
      if (insidePolygon({ x, y }, MOUNTAIN)) counts.halfOpen += 1;
    }
  }
  expect(counts).toMatchObject({ inside: 44_238, boundary: 666, halfOpen: 44_330 });
});

test('a plane left alone clears every peak at 1 px a step, and scores each crossing', () => {
  const run = classic();
  const events = hold(run, 0, 1000);
  expect(run).toMatchObject({ plane: classic().plane, score: 2, crashes: 0 });
  expect(ofType(events, 'crossing')).toHaveLength(2);
});

test.each([
  ['Left', Left, 20],
  ['Right', Right, 120],
])('%s changes the speed, to no further than ½ or 3 px a step', (_, button, pixels) => {
  const run = classic();
  hold(run, button, 100);
  const { x } = run.plane;
  hold(run, 0, 40);
  expect(run.plane.x - x).toBe(pixels);
});

test('the plane climbs and dives 1 px a step, and stays in the world', () => {
  const run = classic();
  const { y } = run.plane;
  hold(run, Down, 10);
  expect(run.plane.y).toBe(y + 10);
  hold(run, Up, 200);
  expect(run.plane.y).toBe(6);
});

test('the nose is the foremost point of the plane, and the wing tip its lowest', () => {
  const { points } = HULLS[0];
  expect(NOSE.x).toBe(Math.max(...points.map(({ x }) => x)));
  expect(WING_TIP.y).toBe(Math.max(...points.map(({ y }) => y)));
  for (const part of [NOSE, WING_TIP]) expect(locatePoint(part, HULLS[0])).toBe('boundary');
});

test.each([
  ['nose', arrivingAt(240, 180), { x: 251, y: 180 }],
  ['wing tip', arrivingAt(291, 117), { x: 290, y: 122 }],
])('the %s alone in the mountain is a crash, and the plane is back at its start', (_, run, point) => {
  expect(step(run, 0)).toEqual([{ type: 'crash', ...point }]);
  expect(run).toMatchObject({ crashes: 1, plane: classic().plane, speed: classic().speed });
  expect(shapesOf(run)).toContainEqual({ kind: 'contact', point });
});

test('a sharp peak slips between nose and wing tip', () => {
  const run = arrivingAt(80, 158);
  expect(locatePoint({ x: 85 - 80, y: 160 - 158 }, HULLS[0])).not.toBe('outside');
  expect(step(run, 0)).toEqual([]);
});

test('the screen shows the whole height of the plane below the HUD, anywhere in the world', () => {
  for (const y of [6, 60, 150, 294]) {
    const row = y - cameraOf(arrivingAt(190, y)).y;
    expect(row - WING_TIP.y).toBeGreaterThan(DASHBOARD_HEIGHT);
    expect(row + WING_TIP.y).toBeLessThan(240);
  }
});

test('no number of crashes ends a flight', () => {
  const run = classic();
  for (let i = 0; i < 10; i++) until(run, Down, 'crash');
  expect(run).toMatchObject({ crashes: 10, over: false, score: 0 });
});

test('a scripted flight ends on its pinned hash', () => {
  const [run, dice] = [classic(), createRandom(7)];
  for (let i = 0; i < 200; i++) hold(run, roll(dice, 0, 15), 40);
  expect([run.score, run.crashes, hashRun(run)]).toEqual([21, 10, 1755191739]);
});
