import { describe, expect, test } from 'vitest';
import { createBitmap, inkAt } from '../../src/art/bitmap.ts';
import { printable, textWidth } from '../../src/art/font.ts';
import { colourOf, PALETTE_NAMES } from '../../src/art/palette.ts';
import { BARGAIN_IDS, CENTRE, COMETS_TRIALS, FINE, pointAt } from '../../src/game/comets/index.ts';
import { Button, createRun } from '../../src/game/index.ts';
import { CARD, linesOf } from '../../src/views/comets/bargain.ts';
import { drawLaser } from '../../src/views/comets/laser.ts';
import { HUD_CORNER } from '../../src/views/hud.ts';
import { addRunView } from '../../src/views/run-view.ts';
import { arena, atWave, comet, first, play, seeds } from '../support/comets-arena.ts';
import { createScene } from '../support/screen.ts';

function show(run) {
  const scene = createScene();
  const view = addRunView(scene, run, { hud: true });
  const drawn = () => view.draw(false) ?? scene;
  return {
    frame: () => drawn().frame(),
    words: () =>
      drawn()
        .labels()
        .map(({ text }) => text),
    /** Like `play`, with the view looking on. */
    play: (until, player = undefined) =>
      play(run, (now, events) => view.react(events) ?? until(now, events), player),
  };
}

function brightness(ink, palette) {
  const colour = colourOf(ink, palette);
  return 0.3 * (colour >> 16) + 0.6 * ((colour >> 8) & 255) + 0.1 * (colour & 255);
}

describe('the laser', () => {
  /** Its pixels on one end, each with how far it lies clockwise of the beam's line. */
  function pixelsOf(bearing, heading, multiplier) {
    const [bitmap, aim] = [createBitmap(240, 240), pointAt(bearing, 180 * FINE)];
    drawLaser(bitmap, { pivot: CENTRE, aim, heading }, multiplier);
    const [dx, dy] = [(aim.x - 120) / 180, (aim.y - 120) / 180];
    return Array.from(bitmap.inks).flatMap((code, i) => {
      const [x, y] = [(i % 240) - 120, Math.floor(i / 240) - 120];
      return code && x * dx + y * dy > 0 ? { ink: String.fromCharCode(code), aside: y * dx - x * dy } : [];
    });
  }

  test.each([0, 450, 1000, 2300].flatMap((bearing) => [1, -1].map((heading) => [bearing, heading])))(
    'at bearing %i, heading %i, has white arrows ahead and only its wake behind',
    (bearing, heading) => {
      const pixels = pixelsOf(bearing, heading, 1);
      const inks = (side) => pixels.filter(({ aside }) => aside * side > 4).map(({ ink }) => ink);
      expect(inks(heading).filter((ink) => ink === 'w').length).toBeGreaterThan(50);
      expect(inks(-heading).length).toBeGreaterThan(100);
      expect(inks(-heading)).not.toContain('w');
    },
  );

  test('grows with the multiplier, and only behind its line', () => {
    const sides = [1, 6, 12, 16].map((multiplier) => {
      const pixels = pixelsOf(900, 1, multiplier);
      return { ahead: pixels.filter(({ aside }) => aside > 0).length, all: pixels.length };
    });
    expect(new Set(sides.map(({ ahead }) => ahead)).size).toBe(1);
    for (const [i, { all }] of sides.slice(1).entries()) expect(all).toBeGreaterThan(1.1 * sides[i].all);
  });
});

test.each([0, 5, 10, 15])(
  'on the sky of section %i, the ring and a pod stand out in every palette',
  (section) => {
    const frame = show(arena([comet('pod', 2250, 90)], { section })).frame();
    const pod = pointAt(2250, 90 * FINE);
    const edges = [
      [inkAt(frame, 168, 120), inkAt(frame, 169, 120)],
      [inkAt(frame, pod.x - 10, pod.y - 10), inkAt(frame, pod.x - 11, pod.y - 10)],
    ];
    for (const palette of PALETTE_NAMES) {
      for (const [line, border] of edges)
        expect(brightness(line, palette) - brightness(border, palette)).toBeGreaterThan(100);
    }
  },
);

test('no mark covers the score or the multiplier, from any bearing', () => {
  const run = arena([], { score: 88_888_888, multiplier: 16 });
  const { frame } = show(run);
  const corner = () => {
    const { inks } = frame();
    return seeds(HUD_CORNER.height).map((y) =>
      inks.subarray(240 * (y - 1), 240 * (y - 1) + HUD_CORNER.width).join(),
    );
  };
  const clear = corner();
  for (let bearing = 2800; bearing < 3600; bearing += 20) {
    run.comets = [{ ...comet('ice', bearing, 180), wait: 1 }];
    expect(corner(), `bearing ${bearing}`).toEqual(clear);
  }
});

test('every offer fits its card', () => {
  for (const offer of BARGAIN_IDS) {
    for (const line of linesOf(offer)) {
      expect(printable(line)).toBe(line);
      expect(textWidth(line), line).toBeLessThanOrEqual(CARD.width - 2 * CARD.padding);
    }
  }
});

test('each offer is spelt out for as long as its pod flies', () => {
  const run = atWave(5, 1, { steps: 1, part: 'rest' });
  const view = show(run);
  view.play(first('bargain-offered'));
  const offers = run.comets.map(({ offer }) => offer);
  const spelt = () => offers.filter((offer) => linesOf(offer).every((line) => view.words().includes(line)));
  expect(spelt()).toHaveLength(2);
  view.play(first('pod-burnt'));
  expect(spelt()).toEqual([run.comets.find(({ passes }) => passes > 0).offer]);
});

test('the lesson shows what a far kill and one in the ring paid, side by side', () => {
  const run = createRun({ stage: 'comets', mode: 'lesson' });
  const view = show(run);
  view.play(first('near-miss'), ({ steps, section, clock }) =>
    steps === 9 || (section === 2 && clock === 60) ? Button.Fire : 0,
  );
  expect(view.words()).toContain(`+10     +${run.earned['near misses']}`);
});

test('a finished trial shows the UFO whole, and a lost one its wreck', () => {
  const [playing, finished, lost] = [{}, { over: true, cleared: true }, { over: true, lives: 0 }].map(
    (state) => {
      const run = createRun({ stage: 'comets', mode: 'trial', trial: COMETS_TRIALS[0].id });
      return inkAt(show(Object.assign(run, state)).frame(), 120, 120);
    },
  );
  expect([finished === playing, lost === playing]).toEqual([true, false]);
});
