import { expect, test } from 'vitest';
import { inkAt } from '../../src/art/bitmap.ts';
import { CAPITAL_HEIGHT } from '../../src/art/font.ts';
import { SCENERY } from '../../src/art/ridge/scenery.ts';
import { circle, gap } from '../../src/collision/index.ts';
import { Button, createRun, step, TRIALS } from '../../src/game/index.ts';
import { closenessOf, FLIGHT, HULLS, LANDING, RANGE, SKIM, TILTS } from '../../src/game/ridge/index.ts';
import { decodeReplay } from '../../src/replay/index.ts';
import { GHOST_INK } from '../../src/views/look.ts';
import { props } from '../../src/views/ridge/fixtures.ts';
import { ZONE_REACH, zoneOf } from '../../src/views/ridge/skim.ts';
import { terrainOf } from '../../src/views/ridge/terrain.ts';
import { addRunView } from '../../src/views/run-view.ts';
import { corners, plain } from '../support/ridge-runs.ts';
import { createScene } from '../support/screen.ts';

const ARCADE = { stage: 'ridge', mode: 'arcade', seed: 1 };
const inksOf = ({ inks }) => new Set([...inks].filter(Boolean).map((code) => String.fromCharCode(code)));

function show(run, hud = false) {
  const scene = createScene();
  const view = addRunView(scene, run, { hud });
  const playUntil = (done, buttons) => {
    for (let events = []; !done(events); view.react(events)) {
      if (run.over || run.steps > 2000) throw new Error('The run never got there');
      view.tick();
      events = step(run, buttons());
    }
    view.draw(false);
    return scene.labels().map(({ text }) => text);
  };
  return { scene, view, playUntil };
}

test.each(TILTS)('in pose %i the zone that is drawn is the one that pays', (tilt) => {
  const wrong = [];
  for (let y = -ZONE_REACH - 1; y <= ZONE_REACH + 1; y++) {
    for (let x = -ZONE_REACH - 1; x <= ZONE_REACH + 1; x++) {
      const air = gap(HULLS[tilt], { x: 0, y: 0 }, circle(x, y, 0), SKIM.zone) ?? SKIM.zone + 1;
      if (zoneOf(tilt)(x, y) !== closenessOf(air)) wrong.push({ x, y });
    }
  }
  expect(wrong).toEqual([]);
});

test('rocks that overlap are painted as one', () => {
  const slab = (top, bottom) => corners([200, top], [300, top], [300, bottom], [200, bottom]);
  const course = plain({ rocks: [slab(60, 90), slab(120, 130), slab(40, 70), slab(50, 55)] });
  expect(terrainOf({ course }).columnAt(250).aloft).toEqual([
    { top: 40, bottom: 90 },
    { top: 120, bottom: 130 },
  ]);
});

test("skimming's points show as they come, and a scrape is named", () => {
  const run = createRun(ARCADE);
  const { playUntil } = show(run);
  const sinking = () => (run.steps % 4 === 0 ? Button.Down : 0);
  const words = playUntil(() => run.skimPoints > 2, sinking);
  expect(words).toContain(`+${run.skimPoints}`);
  expect(playUntil((events) => events.some(({ type }) => type === 'scrape'), sinking)).toContain('SCRAPE');
});

test("a razor's plate covers nothing above the deepest valley", () => {
  const run = createRun(ARCADE);
  const { scene, view } = show(run);
  view.react([{ type: 'near-miss', ...run.plane, grade: 'razor', gap: 1, points: 12345 }]);
  view.draw(false);
  expect(scene.labels().map(({ text }) => text)).toEqual(['RAZOR 1 PX', '12,345']);
  const plated = scene.frame().inks;
  view.hush(true);
  const firstCovered = scene.frame().inks.findIndex((ink, i) => ink !== plated[i]);
  expect(Math.floor(firstCovered / 240)).toBeGreaterThan(RANGE.deepestValley);
});

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.bitmap.height && b.y < a.y + a.bitmap.height;

test.each(TRIALS.filter(({ stage }, i) => stage === 'ridge' && i % 4 === 0))(
  'in the ace run of $id no words overlap or are cut',
  ({ ace }) => {
    const { options, buttons } = decodeReplay(ace);
    const run = createRun(options);
    const { scene, view } = show(run, true);
    view.setGhost(createRun(options));
    const faults = new Set();
    for (const held of buttons) {
      view.tick();
      view.react(step(run, held));
      if (run.steps % 12 > 0) continue;
      view.draw(false);
      const labels = scene.labels().filter(({ y }) => y > 24);
      for (const [i, a] of labels.entries()) {
        if (a.x < 0 || a.x + a.width > 240 || a.y + CAPITAL_HEIGHT > 240) faults.add(`${a.text} is cut`);
        for (const b of labels.slice(0, i)) if (overlap(a, b)) faults.add(`${a.text} is on ${b.text}`);
      }
    }
    expect([...faults]).toEqual([]);
  },
);

test('a wreck stands still while the view is not ticked', () => {
  const run = createRun(ARCADE);
  const { scene, view, playUntil } = show(run);
  playUntil(
    () => run.contact,
    () => Button.Down | Button.Left,
  );
  const still = scene.frame().inks.join();
  view.draw(false);
  expect(scene.frame().inks.join()).toBe(still);
  for (let i = 0; i < 8; i++) view.tick();
  view.draw(false);
  expect(scene.frame().inks.join()).not.toBe(still);
});

test.each([
  ['behind', -400, (x) => x < 16],
  ['ahead', 400, (x) => x > 224],
])("a ghost far %s is an arrow at that edge, at the ghost's height", (_, dx, atEdge) => {
  const run = createRun(ARCADE);
  const { scene, view } = show(run);
  view.setGhost({ ...run, plane: { x: run.plane.x + dx, y: 70 } });
  view.draw(false);
  const frame = scene.frame();
  const marked = [...frame.inks.keys()].filter((i) => frame.inks[i] === GHOST_INK.charCodeAt(0));
  expect(marked.length).toBeGreaterThan(12);
  expect(marked.filter((i) => !atEdge(i % 240) || Math.abs(i / 240 - 70) > 6)).toEqual([]);
});

test("a trial's finish is a chequered line in the column where the run ends", () => {
  const { id } = TRIALS.find(({ stage }) => stage === 'ridge');
  const run = createRun({ stage: 'ridge', mode: 'trial', trial: id });
  run.plane = { x: run.finish - 100, y: 60 };
  const { scene, view } = show(run);
  view.draw(false);
  const frame = scene.frame();
  expect([60, 63, 66, 69].map((y) => inkAt(frame, FLIGHT.screenX + 100, y)).join('')).toBe('kwkw');
});

test('a can shares no ink with a crate, nor a boulder its main one with any rock', () => {
  const [can, crate] = [inksOf(props().can[0]), inksOf(props().crate)];
  expect([...can].filter((ink) => crate.has(ink))).toEqual(['k']);
  expect(props().boulder.inks.filter((code) => code === 'R'.charCodeAt(0)).length).toBeGreaterThan(40);
  expect(SCENERY.flatMap(({ rock, turf, rim }) => [...rock, ...turf, rim])).not.toContain('R');
});

test('a plane that had to be brought down is told why it has no bonus', () => {
  const run = createRun({ ...ARCADE, from: { section: LANDING.section, score: 0, lives: 3 } });
  const words = show(run, true).playUntil(
    () => run.phase === 'parked',
    () => 0,
  );
  expect(words).toContain('No bonus: you were brought down');
});
