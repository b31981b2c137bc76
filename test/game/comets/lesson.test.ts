import { expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { NEWCOMER } from '../../../src/bots/limits.ts';
import { turnBetween } from '../../../src/game/comets/field.ts';
import { Button, createRun, cueOf } from '../../../src/game/index.ts';
import { cueWords } from '../../../src/words/rules.ts';
import { first, only, play, seeds } from '../../support/comets-arena.ts';
import { stage } from '../../support/comets-players.ts';

const lesson = () => createRun({ stage: 'comets', mode: 'lesson' });

test('the first comet hangs just behind the beam until the player reverses', () => {
  const run = lesson();
  expect(only('kill', play(run, 1000))).toEqual([]);
  expect(turnBetween(run.bearing, run.comets[0].bearing)).toBe(-300);
  expect(cueOf(run)).toEqual({ id: 'reverseHelp', buttons: Button.Fire });
  expect(
    only(
      'task-done',
      play(run, 35, () => Button.Fire),
    ),
  ).toHaveLength(1);
});

test.each([
  ['a kill in the ring', 2],
  ['a docked pod', 4],
])('it waits for %s, which a laser that is left alone never gets', (_what, section) => {
  const run = Object.assign(lesson(), { section });
  const events = play(run, 2000);
  expect([only('task-done', events), run.section]).toEqual([[], section]);
  expect(only('warning', events).length).toBeGreaterThan(5);
});

test('a newcomer does each thing in under a minute, told at most five words at a time', () => {
  for (const seed of seeds(3)) {
    const [run, cues] = [lesson(), new Set()];
    const events = play(run, () => !cues.add(cueWords(run)), createBot('human', seed, NEWCOMER));
    expect(run).toMatchObject({ cleared: true, over: true });
    expect(run.steps).toBeLessThan(60 * 60);
    expect(only('task-done', events)).toHaveLength(5);
    expect([...cues].filter((words) => words.split(' ').length > 5)).toEqual([]);
    const [, far] = only('kill', events);
    expect(only('near-miss', events)[0].points).toBeGreaterThan(10 * far.points);
  }
});

/** Presses Fire once, `delay` steps after each time that it lights. */
function obedient(delay) {
  const lit = Array(delay).fill(0);
  return (run) => {
    lit.push(cueOf(run).buttons);
    return lit.shift();
  };
}

const tapping = ({ steps }) => (steps % 30 === 29 ? Button.Fire : 0);

test.each([0, 15, 24, 36])('pressing when Fire lights, %i steps late, finishes it with no miss', (delay) => {
  const run = lesson();
  const events = play(run, 30 * 60, obedient(delay));
  expect([run.cleared, only('warning', events).length]).toEqual([true, 5]);
});

test('tapping twice a second, but only while Fire is lit, finishes it with no miss', () => {
  const run = lesson();
  const events = play(run, 30 * 60, () => tapping(run) & cueOf(run).buttons);
  expect([run.cleared, only('warning', events).length]).toEqual([true, 5]);
});

test.each([
  [2, 'ring', 'ringHelp'],
  [4, 'pod', 'podHelp'],
])('in task %i a player who only waits is told "%s", and after two misses "%s"', (section, cue, help) => {
  const run = Object.assign(lesson(), { section });
  const told = seeds(4).map(() => play(run, first('warning')) && cueOf(run).id);
  expect(told).toEqual([cue, cue, help, help]);
});

test.each([1, 2, 3])(
  'in task %i a player who taps twice a second is soon told to stop, which ends it',
  (section) => {
    const run = Object.assign(lesson(), { section });
    play(run, 400, tapping);
    expect(cueOf(run)).toEqual({ id: 'handsOff', buttons: 0 });
    expect(only('task-done', play(run, 360))).not.toEqual([]);
  },
);

test.each([0, 1, 2, 3, 4])('in task %i, whenever Fire is lit, a press does better than none', (section) => {
  /** Steps until the task is done or missed, with a miss as worse the sooner it comes. */
  function costOf(start, buttons) {
    const run = structuredClone(start);
    const ends = (_run, events) =>
      run.misses > start.misses || only('task-done', events).length > 0 || run.steps > start.steps + 300;
    play(run, ends, () => (run.steps === start.steps ? buttons : 0));
    return run.misses > start.misses ? 1e6 - run.steps : run.steps;
  }
  let lit = 0;
  for (const turnAt of [0, 10, 45, 85, 110]) {
    const run = Object.assign(lesson(), { section });
    while (run.steps < 200 && run.part === 'wave') {
      play(run, 1, () => (run.steps === turnAt && turnAt > 0 ? Button.Fire : 0));
      if (run.held || !cueOf(run).buttons) continue;
      expect(costOf(run, Button.Fire), `step ${run.steps}, turned at ${turnAt}`).toBeLessThan(costOf(run, 0));
      lit += 1;
    }
  }
  expect(lit).toBeGreaterThan(20);
});

test('it cannot be lost', () => {
  for (const createPlayer of Object.values(stage.blind)) {
    const run = lesson();
    expect(only('ufo-hit', play(run, 900, createPlayer(1)))).toEqual([]);
    expect(run.over).toBe(run.cleared);
  }
});

test('no other mode has a cue, nor has a lesson that is over', () => {
  const run = Object.assign(lesson(), { section: 4, part: 'rest' });
  play(run, first('over'));
  expect([cueOf(run), cueOf(createRun({ stage: 'comets', mode: 'arcade', seed: 1 }))]).toEqual([
    undefined,
    undefined,
  ]);
});
