import { afterEach, describe, expect, test } from 'vitest';
import { createBitmap, inkAt } from '../../src/art/bitmap.ts';
import { printable } from '../../src/art/font.ts';
import { GRADES, MULTIPLIER } from '../../src/game/grades.ts';
import { createRun, hashRun, step, TRIALS } from '../../src/game/index.ts';
import { STAGES } from '../../src/game/run.ts';
import { addEffects } from '../../src/views/effects.ts';
import { HUD_CORNER } from '../../src/views/hud.ts';
import { GHOST_INK, setLook, withFireNamed } from '../../src/views/look.ts';
import { addRunView } from '../../src/views/run-view.ts';
import { THUMBNAIL } from '../../src/views/stage-view.ts';
import { STAGE_VIEWS } from '../../src/views/stages.ts';
import { drawXray, ROLE_INKS } from '../../src/views/xray.ts';
import { formatNumber } from '../../src/words/index.ts';
import { cueWords } from '../../src/words/rules.ts';
import { createScene } from '../support/screen.ts';

afterEach(() => setLook({ palette: 'colour', reducedMotion: false }));

function played(options, steps, buttons = 0) {
  const run = createRun(options);
  for (let i = 0; i < steps; i++) step(run, buttons);
  return run;
}

function show(run, options = {}) {
  const scene = createScene();
  const view = addRunView(scene, run, { hud: true, ...options });
  const frame = (xray = false) => {
    view.draw(xray);
    return scene.frame();
  };
  const words = () => {
    view.draw(false);
    return scene.labels().map(({ text }) => text);
  };
  return { scene, view, frame, words };
}

/** The pixels at which `after` differs from `before`, each with its new ink. */
function changes(before, after) {
  const found = [];
  for (let i = 0; i < after.inks.length; i++) {
    if (before.inks[i] === after.inks[i]) continue;
    const [x, y] = [i % after.width, Math.floor(i / after.width)];
    found.push({ x, y, ink: inkAt(after, x, y) });
  }
  return found;
}

describe.each(STAGES)('in %s', (stage) => {
  const arcade = { stage, mode: 'arcade', seed: 1 };

  test('two runs are drawn at once, and drawing changes neither', () => {
    const runs = [played(arcade, 30), played({ ...arcade, seed: 2 }, 90)];
    const hashes = runs.map(hashRun);
    const first = show(runs[0]);
    const alone = first.frame();
    expect(changes(alone, show(runs[1]).frame()).length).toBeGreaterThan(100);
    expect(changes(alone, first.scene.frame())).toEqual([]);
    expect(runs.map(hashRun)).toEqual(hashes);
  });

  test('a destroyed view leaves nothing in its scene, whatever was hidden', () => {
    const { scene, view, frame } = show(played(arcade, 30));
    view.hush(true);
    frame(true);
    view.destroy();
    view.hush(false);
    expect(scene.count()).toBe(0);
  });

  test('a pause, with X-ray on and off again, gives back the same picture', () => {
    const { view, frame, words } = show(played(arcade, 30));
    const [before, said] = [frame(), words()];
    view.hush(true);
    expect(words().length).toBeLessThan(said.length);
    frame(true);
    view.hush(false);
    expect(changes(before, frame())).toEqual([]);
  });

  test('a ghost is drawn in its one ink, a plane with its outline, and X-ray leaves it out', () => {
    const { view, frame } = show(played(arcade, 40), { hud: false });
    const [plain, xray] = [frame(), frame(true)];
    view.setGhost(played(arcade, 65));
    const inks = changes(plain, frame()).map(({ ink }) => ink);
    expect(new Set(inks)).toEqual(new Set(stage === 'ridge' ? [GHOST_INK, 'k'] : [GHOST_INK]));
    expect(changes(xray, frame(true))).toEqual([]);
  });

  test('the HUD gives the lead over the ghost, clear of the score and the multiplier', () => {
    const run = Object.assign(played(arcade, 30), { score: 2000 });
    const { view, words, frame } = show(run, { tag: 'PRACTICE' });
    const before = frame();
    for (const [score, line] of [
      [750, '↑ +1,250 vs Ada'],
      [2000, 'TIED vs Ada'],
      [2040, '↓ −40 vs Ada'],
    ]) {
      view.setGhost({ ...run, score }, 'Ada');
      expect(words()).toEqual(expect.arrayContaining([line, 'PRACTICE']));
    }
    expect(
      changes(before, frame()).filter(({ x, y }) => x < HUD_CORNER.width && y < HUD_CORNER.height),
    ).toEqual([]);
  });

  test('X-ray dims none of the HUD', () => {
    const { scene, frame } = show(played(arcade, 30), { tag: 'PRACTICE' });
    const [plain, xray] = [frame(), frame(true)];
    const { x, y, width } = scene.labels().find(({ text }) => text === 'PRACTICE');
    const onTag = (at) => at.x >= x && at.x < x + width && at.y >= y && at.y < y + 7;
    expect(changes(plain, xray).filter(onTag)).toEqual([]);
  });

  test('every multiplier looks different from the one before, and ×12 far more so from ×1', () => {
    setLook({ palette: 'colour', reducedMotion: true });
    const run = played(arcade, 30);
    const { frame } = show(run);
    const frames = Array.from(
      { length: MULTIPLIER.most },
      (_, i) => Object.assign(run, { multiplier: i + 1 }) && frame(),
    );
    for (let i = 1; i < frames.length; i++)
      expect(changes(frames[i - 1], frames[i]).length).toBeGreaterThan(10);
    expect(changes(frames[0], frames[11]).length).toBeGreaterThan(2000);
  });

  test("a trial's HUD gives each par in turn", () => {
    const { id, pars } = TRIALS.find((trial) => trial.stage === stage);
    const run = createRun({ stage, mode: 'trial', trial: id });
    const { words } = show(run);
    for (const [par, score] of Object.entries(pars)) {
      run.score = score - 1;
      expect(words()).toContain(`${par.toUpperCase()} ${formatNumber(score)}`);
    }
    run.score = pars.ace;
    expect(words()).toContain('★ ACE');
  });

  test("a lesson's cue shows whole", () => {
    const run = played({ stage, mode: 'lesson' }, 120);
    expect(cueWords(run)).not.toBe('');
    expect(show(run).words().join(' ')).toContain(withFireNamed(cueWords(run)));
  });

  test('each trial has a thumbnail of its own', () => {
    const pictures = TRIALS.filter((trial) => trial.stage === stage).map(({ course }) =>
      STAGE_VIEWS[stage].thumbnail(course),
    );
    for (const picture of pictures) expect(picture).toMatchObject(THUMBNAIL);
    expect(new Set(pictures.map(({ inks }) => inks.join())).size).toBe(12);
  });

  test("the legend fits its page, in the font's characters", () => {
    for (const { icon, text } of STAGE_VIEWS[stage].legend()) {
      expect([icon.width <= 26, icon.height <= 21, text.length <= 70, printable(text)]).toEqual([
        true,
        true,
        true,
        text,
      ]);
    }
  });
});

describe('a near miss', () => {
  function graded(grade, gap = 1, wordsAt = { x: 120, y: 60 }) {
    const scene = createScene();
    const effects = addEffects(scene, scene, { words: scene.labels, plateAtFoot: false });
    const miss = () =>
      effects.nearMiss({ type: 'near-miss', x: 120, y: 120, gap, grade, points: 1500 }, wordsAt);
    const draw = () => {
      const live = createBitmap(240, 240);
      const shake = effects.draw(live, { x: 0, y: 0 });
      return { live, shake, words: scene.labels().map(({ text }) => text) };
    };
    const stopped = (steps) => Array.from({ length: steps }, effects.tick).filter(Boolean).length;
    miss();
    return { scene, miss, draw, stopped };
  }

  test('has a larger mark and more words for each grade', () => {
    const stills = GRADES.map((grade) => graded(grade).draw());
    const sizes = stills.map(({ live }) => live.inks.filter(Boolean).length);
    expect(sizes[1]).toBeGreaterThan(2 * sizes[0]);
    expect(sizes[2]).toBeGreaterThan(2 * sizes[1]);
    expect(stills.map(({ words }) => words)).toEqual([['1,500'], ['CLOSE 1,500'], ['RAZOR 1 PX', '1,500']]);
  });

  test('stops the world only if it is a razor', () => {
    expect(GRADES.map((grade) => graded(grade).stopped(60))).toEqual([0, 0, 12]);
  });

  test('stops it at most twice a second, however fast razors come', () => {
    const { miss, stopped } = graded('razor');
    let steps = 0;
    for (let i = 0; i < 12; i++) {
      steps += stopped(5);
      miss();
    }
    expect(steps).toBe(24);
  });

  test('keeps its words and a still mark under reduced motion', () => {
    setLook({ palette: 'colour', reducedMotion: true });
    const { draw, stopped } = graded('razor', 2);
    const first = draw();
    stopped(10);
    expect(first.words).toContain('RAZOR 2 PX');
    expect(changes(first.live, draw().live)).toEqual([]);
  });

  test.each([
    [-50, -50],
    [300, 300],
  ])('is named on the screen and below the score, though asked for at %i, %i', (x, y) => {
    const { scene, draw } = graded('razor', 1, { x, y });
    draw();
    const [plate, points] = scene.labels();
    for (const label of [plate, points]) {
      expect([
        label.x >= 0,
        label.x + label.width <= 240,
        label.y >= HUD_CORNER.height,
        label.y < 232,
      ]).toEqual([true, true, true, true]);
    }
    expect(points.y).toBeGreaterThanOrEqual(plate.y + 14);
  });
});

test('X-ray gives each role a line of its own, so that no palette can confuse two', () => {
  const patterns = Object.keys(ROLE_INKS).map((role) => {
    const bitmap = createBitmap(21, 21);
    drawXray(bitmap, [{ kind: 'circle', role, circle: { x: 10, y: 10, radius: 8 } }], {
      x: 0,
      y: 0,
      zoom: 1,
    });
    return bitmap.inks.map(Boolean).join();
  });
  expect(new Set(patterns).size).toBe(5);
});
