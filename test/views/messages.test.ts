/** Nothing covers what the player needs. */

import { describe, expect, test } from 'vitest';
import { inkAt } from '../../src/art/bitmap.ts';
import { fillRect } from '../../src/art/draw.ts';
import { createBot } from '../../src/bots/index.ts';
import { createRun, step } from '../../src/game/index.ts';
import { STAGES } from '../../src/game/run.ts';
import { addCountIn } from '../../src/views/count-in.ts';
import { DEPTH } from '../../src/views/look.ts';
import { addSheet } from '../../src/views/pictures.ts';
import { addRunView } from '../../src/views/run-view.ts';
import { t } from '../../src/words/index.ts';
import { createScene } from '../support/screen.ts';

const ASIDES = { notice: '★ Both Barrels', hint: 'BACK  Restart' };

function show(run, options = {}) {
  const scene = createScene();
  const view = addRunView(scene, run, { hud: true, ...options });
  const words = (xray = false) => {
    view.draw(xray);
    return scene.labels().map(({ text }) => text);
  };
  return { scene, view, words };
}

function playedUntil(options, done) {
  const [run, bot] = [createRun(options), createBot('human', 1)];
  while (!done(run) && !run.over) step(run, bot(run));
  return run;
}

describe.each(STAGES)('in %s', (stage) => {
  test('a notice takes the place of a prompt, which takes that of a hint', () => {
    const run = playedUntil({ stage, mode: 'arcade', seed: 1 }, ({ steps }) => steps === 5);
    const { view, words } = show(run);
    view.tell({ ...ASIDES, notice: '' });
    const prompted = words();
    expect(view.tell(ASIDES)).toBe(true);
    expect(prompted).not.toContain(ASIDES.hint);
    expect(words().filter((text) => !prompted.includes(text))).toEqual([ASIDES.notice]);
    expect(words()).toHaveLength(prompted.length);
  });
});

test("a notice waits for a warning of low fuel, and for a razor's plate", () => {
  const run = playedUntil({ stage: 'ridge', mode: 'arcade', seed: 1 }, ({ steps }) => steps === 5);
  const { view, words } = show(run);
  const { fuel } = run;
  run.fuel = 0;
  expect(view.tell(ASIDES)).toBe(false);
  expect(words()).toContain(t('ridge.noFuel'));
  run.fuel = fuel;
  view.react([{ type: 'near-miss', ...run.plane, grade: 'razor', gap: 1, points: 10 }]);
  expect(view.tell(ASIDES)).toBe(false);
  expect(words()).not.toContain(ASIDES.notice);
});

test('a run that is looked back at teaches nothing, so the hint keeps its place', () => {
  const { view, words } = show(createRun({ stage: 'comets', mode: 'arcade', seed: 1 }), { review: true });
  view.tell({ ...ASIDES, notice: '' });
  expect(words()).toContain(ASIDES.hint);
});

test('a score that pops up gives way to the pause', () => {
  const { view, words } = show(createRun({ stage: 'comets', mode: 'arcade', seed: 1 }));
  view.react([{ type: 'near-miss', x: 120, y: 150, grade: 'near', gap: 20, points: 224 }]);
  expect(words()).toContain('224');
  view.hush(true);
  expect(words()).not.toContain('224');
});

test.each([0, 1, 2, 3, 4, 5])('a count-in with %i lines leaves the UFO in sight', (count) => {
  const scene = createScene();
  addCountIn(scene, 120, Array(count).fill('Racing Ana'))('READY');
  expect(scene.labels()).toHaveLength(count + 1);
  expect(scene.labels().filter(({ y }) => Math.abs(y + 4 - 120) < 24 || y > 233)).toEqual([]);
});

test("a bargain's offers can be read in a pause", () => {
  const options = { stage: 'comets', mode: 'arcade', seed: 2, from: { section: 4, score: 0, lives: 3 } };
  const run = playedUntil(options, ({ comets }) => comets.filter(({ offer }) => offer).length === 2);
  const { view, words } = show(run);
  view.hush(true);
  expect(run.over).toBe(false);
  expect(words()).toEqual(expect.arrayContaining(run.comets.map(({ offer }) => t(`bargain.${offer}.name`))));
});

test.each([false, true])("a comet shows in front of a screen's panel, with X-ray %s", (xray) => {
  const isNear = ({ at }) => Math.hypot(at.x - 120, at.y - 120) < 90;
  const run = playedUntil({ stage: 'comets', mode: 'arcade', seed: 1 }, ({ comets }) => comets.some(isNear));
  const { scene, view } = show(run);
  const { at } = run.comets.find(isNear);
  fillRect(addSheet(view.addPanelLayer(), 240, 240, DEPTH.notes).bitmap, 0, 0, 240, 240, 'A');
  view.draw(xray);
  const frame = scene.frame();
  const across = Array.from({ length: 25 }, (_, i) => inkAt(frame, at.x - 12 + i, at.y));
  expect(across.some((ink) => ink !== 'A')).toBe(true);
  expect(inkAt(frame, 2, 200)).toBe('A');
});

test.each([
  ['comets', 'w', (x, y) => Math.abs(Math.hypot(x - 120, y - 120) - 57) < 8],
  ['ridge', 'H', (_, y) => y > 60],
])('X-ray keeps the arrows or the skim zone of %s', (stage, ink, isThere) => {
  const run = createRun({ stage, mode: 'arcade', seed: 1 });
  const { scene, view } = show(run);
  const count = (xray) => {
    view.hush(true);
    view.draw(xray);
    const frame = scene.frame();
    const places = Array.from({ length: 240 * 240 }, (_, i) => [i % 240, Math.floor(i / 240)]);
    return places.filter(([x, y]) => isThere(x, y) && inkAt(frame, x, y) === ink).length;
  };
  expect(count(true)).toBeGreaterThan(40);
});
