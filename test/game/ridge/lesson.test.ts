import { expect, test } from 'vitest';
import { Button, createRun, cueOf, step } from '../../../src/game/index.ts';
import { cueWords } from '../../../src/words/rules.ts';
import { playOut } from '../../support/play.ts';
import { stage } from '../../support/ridge-players.ts';
import { hold, place, runAt, until } from '../../support/ridge-runs.ts';

const options = { stage: 'ridge', mode: 'lesson' };

/** Presses whatever was lit `delay` steps ago, and nothing else. */
function obedient(delay, said = new Set()) {
  const lit = Array(delay).fill(0);
  return (run) => {
    said.add(cueWords(run));
    lit.push(cueOf(run).buttons);
    return lit.shift();
  };
}

test.each([0, 15, 24, 36])('pressing what is lit, %i steps late, finishes it within a minute', (delay) => {
  const said = new Set();
  const { run, counts, seconds } = playOut(options, obedient(delay, said), { seconds: 60 });
  expect(run).toMatchObject({ cleared: true, over: true });
  expect(seconds).toBeLessThan(60);
  for (const type of ['skim', 'scrape', 'refuel', 'crate-delivered'])
    expect(counts[type], type).toBeGreaterThan(0);
  for (const words of said) expect(words.split(' ').length, words).toBeLessThanOrEqual(5);
});

test('it waits for a player who does nothing, and then says what to do', () => {
  const run = createRun(options);
  hold(run, 0, 600);
  expect(cueOf(run).id).toBe('trail');
  hold(run, 0, 3600);
  expect(run).toMatchObject({ section: 0, over: false, crashes: 0 });
  expect(cueOf(run)).toEqual({ id: 'skimHelp', buttons: Button.Down });
});

test.each([
  [1, 'brushHelp'],
  [2, 'canHelp'],
  [3, 'campHelp'],
])('section %i is flown again until its task is done, with the help "%s"', (section, help) => {
  const run = place(Object.assign(createRun(options), { section }), 640 * section, 100);
  hold(run, 0, 1500);
  expect(run).toMatchObject({ section, over: false, crashes: 0 });
  hold(run, 0, 100);
  expect(cueOf(run).id).toBe(help);
});

test.each(['down', 'ceiling, fast', 'mashing Fire', 'random, slow'])(
  'the blind "%s" cannot lose it',
  (name) => {
    const { run, counts } = playOut(options, stage.blind[name](1), { seconds: 60 });
    expect(run.lives).toBe(3);
    expect(run.over).toBe(run.cleared);
    expect(counts['fuel-empty']).toBeUndefined();
  },
);

test('a crash in it is explained, and Arcade has no cues', () => {
  const run = createRun(options);
  until(run, Button.Down | Button.Left, 'crash');
  step(run, 0);
  expect(cueWords(run)).toMatch(/steep/);
  expect(cueOf(runAt(0))).toBeUndefined();
});

test.each([0, 2, 3])('in section %i, a player who keeps holding Down is shown Up', (section) => {
  const run = place(Object.assign(createRun(options), { section }), 640 * section, 180);
  until(run, Button.Down, 'scrape');
  for (let i = 0; i < 200; i++) {
    step(run, Button.Down);
    expect(cueOf(run)).toEqual({ id: 'tooLow', buttons: Button.Up });
  }
});

test('a player who keeps holding Up for a can is shown Down', () => {
  const run = place(Object.assign(createRun(options), { section: 2 }), 1280, 190);
  expect(cueOf(run).buttons).toBe(Button.Up);
  hold(run, Button.Up, 300);
  expect(cueOf(run).buttons).toBe(Button.Down);
});

test('a crate that is dropped while Fire is lit lands on a camp, and Fire goes dark as it falls', () => {
  const run = place(Object.assign(createRun(options), { section: 3 }), 1920, 150);
  let tries = 0;
  for (let i = 0; i < 500; i++) {
    step(run, 0);
    if (!cueOf(run).buttons) continue;
    const copy = structuredClone(run);
    step(copy, Button.Fire);
    expect(cueOf(copy).buttons).toBe(0);
    hold(copy, 0, 90);
    expect(copy.earned.camps).toBeGreaterThan(0);
    tries += 1;
  }
  expect(tries).toBeGreaterThan(40);
});
