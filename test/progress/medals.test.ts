import { expect, test } from 'vitest';
import { medalPicture } from '../../src/art/medals.ts';
import { createTally, MEDALS, tallyStep } from '../../src/progress/medals.ts';

/** The ids won by these events, one to a step. */
function wonBy(stage, events, { whole = true, mode = 'arcade' } = {}) {
  const tally = createTally(whole);
  return events.flatMap((event, steps) =>
    tallyStep(tally, { stage, mode, steps }, event ? [event] : []).map(({ id }) => id),
  );
}

const times = (count, event) => Array(count).fill(event);
const of = (type, more) => ({ type, ...more });
const ringKill = of('kill', { near: true });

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
  touchdown: [of('ending')],
};

test.each(MEDALS)('$name is won by its feat, and not one event sooner', ({ id, stage }) => {
  expect(wonBy(stage, FEATS[id])).toEqual([id]);
  expect(wonBy(stage, FEATS[id].slice(0, -1))).toEqual([]);
});

test.each([
  ['close-shave', [of('kill', { near: false })]],
  ['close-shave', [of('ufo-hit')]],
  ['untouched', [of('ufo-hit')]],
  ['paint-scraper', times(31, undefined)],
  ['air-mail', [of('crate-lost')]],
  ['on-fumes', [of('crash')]],
  ['clean-wings', [of('crash')]],
])('%s is spoilt by a slip just before the end', (id, slip) => {
  const { stage } = MEDALS.find((medal) => medal.id === id);
  expect(wonBy(stage, FEATS[id].toSpliced(-1, 0, ...slip))).toEqual([]);
});

test('a continued run cannot show that it was never hit', () => {
  expect(wonBy('comets', FEATS.untouched, { whole: false })).toEqual([]);
});

test('Classic gives no medals', () => {
  expect(wonBy('comets', FEATS['close-shave'], { mode: 'classic' })).toEqual([]);
});

test('each medal has an emblem of its own', () => {
  expect(new Set(MEDALS.map(({ id }) => medalPicture(id, true).inks.join())).size).toBe(MEDALS.length);
});

test('a boss’s shot neither breaks a streak nor adds to it', () => {
  const shot = (near) => of('kill', { kind: 'shot', near });
  expect(wonBy('comets', [...times(9, ringKill), shot(true)])).toEqual([]);
  expect(wonBy('comets', [...times(9, ringKill), shot(false), ringKill])).toEqual(['close-shave']);
});
