import { expect, test } from 'vitest';
import { printable, wrapText } from '../../src/art/font.ts';
import { medalPicture } from '../../src/art/medals.ts';
import { MULTIPLIER } from '../../src/game/grades.ts';
import { LANDING } from '../../src/game/ridge/index.ts';
import { MEDALS, tallyStep } from '../../src/progress/medals.ts';
import { createTally } from '../../src/progress/tally.ts';
import { t } from '../../src/words/index.ts';

/** The ids won by these events, one to a step. An event's `run` is what it changes in the run. */
function wonBy(stage, events, { whole = true, mode = 'arcade' } = {}) {
  const tally = createTally(whole);
  const run = {
    stage,
    mode,
    section: 0,
    grades: { razor: 0 },
    earned: { tunnels: 0 },
    finish: 1000,
  };
  return events.flatMap((event, steps) =>
    tallyStep(tally, Object.assign(run, { steps }, event?.run), event ? [event] : []).map(({ id }) => id),
  );
}

const times = (count, event) => Array(count).fill(event);
const of = (type, more) => ({ type, ...more });
const ringKill = of('kill', { near: true });
const razor = of('near-miss', { grade: 'razor' });
const level = (level) => of('multiplier', { level });
const landing = (off, more) =>
  of('touchdown', { x: 1000 + LANDING.mark + off, points: 1, hard: false, ...more });

/** For each medal, the least that wins it. */
const FEATS = {
  'close-shave': times(10, ringKill),
  'full-power': [of('multiplier', { level: 7 }), of('multiplier', { level: 8 })],
  'both-barrels': times(10, of('kill', { double: true })),
  'safe-harbour': times(3, of('pod-docked')),
  untouched: [of('boss-down')],
  'clear-skies': [of('ending')],
  'paint-scraper': times(15 * 60 + 1, of('skim')),
  'ground-effect': [of('multiplier', { level: 7 }), of('multiplier', { level: 8 })],
  'air-mail': times(5, of('crate-delivered')),
  'on-fumes': [of('fuel-empty'), of('refuel')],
  'clean-wings': [of('region', { region: 1 }), of('region', { region: 2 })],
  touchdown: [landing(0, { hard: true }), of('ending')],
  'white-heat': [level(9), level(12), ...times(60 * 60 - 1, of('reverse'))],
  'razor-wire': times(4, razor),
  barber: [39, 40].map((razor) => of('reverse', { run: { grades: { razor } } })),
  'glass-cannon': [
    of('boss-down'),
    of('bargain-taken', { bargain: 'edge' }),
    of('boss-down'),
    of('bargain-taken', { bargain: 'glass' }),
    of('boss-down'),
  ],
  flawless: [of('ending')],
  'deep-space': times(6, of('boss-down')),
  afterburner: [level(15), level(16), ...times(15 * 60, of('gust'))],
  'knife-edge': times(4, razor),
  'gold-rush': [99_999, 100_000].map((tunnels) => of('gust', { run: { earned: { tunnels } } })),
  greaser: [landing(6), landing(0, { hard: true }), landing(0, { points: 0 }), landing(-5)],
  'mint-condition': [of('ending')],
  'long-haul': [49, 50].map((section) => of('section', { run: { section } })),
};

test.each(MEDALS)('$id is won by its feat, and not one event sooner', ({ id, stage }) => {
  expect(wonBy(stage, FEATS[id])).toContain(id);
  expect(wonBy(stage, FEATS[id].slice(0, -1))).not.toContain(id);
});

test.each([
  ['close-shave', [of('kill', { near: false })]],
  ['close-shave', [of('ufo-hit')]],
  ['untouched', [of('ufo-hit')]],
  ['paint-scraper', times(31, undefined)],
  ['air-mail', [of('crate-lost')]],
  ['on-fumes', [of('crash')]],
  ['clean-wings', [of('crash')]],
  ['white-heat', [level(8), level(9)]],
  ['razor-wire', [of('kill', { near: false })]],
  ['razor-wire', [of('near-miss', { grade: 'close' })]],
  ['razor-wire', [of('ufo-hit')]],
  ['flawless', [of('ufo-hit')]],
  ['afterburner', [level(15), level(16)]],
  ['knife-edge', [of('near-miss', { grade: 'near' })]],
  ['knife-edge', [of('scrape')]],
  ['knife-edge', [of('crash')]],
  ['mint-condition', [of('scrape')]],
  ['mint-condition', [of('crash')]],
])('%s is spoilt by a slip just before the end', (id, slip) => {
  const { stage } = MEDALS.find((medal) => medal.id === id);
  expect(wonBy(stage, FEATS[id].toSpliced(-1, 0, ...slip))).not.toContain(id);
});

test('a run from a checkpoint cannot show that it was never hit', () => {
  expect(wonBy('comets', [...FEATS.untouched, ...FEATS.flawless], { whole: false })).toEqual(['clear-skies']);
});

test.each(['classic', 'trial', 'lesson'])('%s gives no medals', (mode) => {
  expect(wonBy('comets', FEATS['close-shave'], { mode })).toEqual([]);
});

test('a plane that was brought down for the player wins no Touchdown', () => {
  expect(wonBy('ridge', [landing(0, { points: 0 }), of('ending')])).not.toContain('touchdown');
});

test('the twelve medals of the first release are all still there, beside twelve of mastery', () => {
  expect(MEDALS.filter(({ mastery }) => !mastery).map(({ id }) => id)).toEqual(
    Object.keys(FEATS).slice(0, 12),
  );
  expect(MEDALS.filter(({ mastery }) => mastery)).toHaveLength(12);
});

test('each feat fits the two lines that the Medals screen has for it', () => {
  for (const { id } of MEDALS) {
    const feat = t(`medal.${id}.feat`, MULTIPLIER);
    expect(printable(feat)).toBe(feat);
    expect(wrapText(feat, 208).length, feat).toBeLessThanOrEqual(2);
  }
});

test('each medal has an emblem of its own', () => {
  expect(new Set(MEDALS.map(({ id }) => medalPicture(id, true).inks.join())).size).toBe(MEDALS.length);
});

test('a boss’s shot neither breaks a streak nor adds to it', () => {
  const shot = (near) => of('kill', { kind: 'shot', near });
  expect(wonBy('comets', [...times(9, ringKill), shot(true)])).toEqual([]);
  expect(wonBy('comets', [...times(9, ringKill), shot(false), ringKill])).toEqual(['close-shave']);
});
