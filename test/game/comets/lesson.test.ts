import { expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { NEWCOMER } from '../../../src/bots/limits.ts';
import { turnBetween } from '../../../src/game/comets/field.ts';
import { Button, createRun, cueOf } from '../../../src/game/index.ts';
import { first, only, play, seeds } from '../../support/comets-arena.ts';
import { stage } from '../../support/comets-players.ts';

const lesson = () => createRun({ stage: 'comets', mode: 'lesson' });

test('the first comet hangs just behind the beam until the player reverses', () => {
  const run = lesson();
  expect(only('kill', play(run, 1000))).toEqual([]);
  expect(turnBetween(run.bearing, run.comets[0].bearing)).toBe(-300);
  expect(cueOf(run)).toEqual({ words: '● reverses the laser', buttons: Button.Fire });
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
    const events = play(run, () => !cues.add(cueOf(run)?.words), createBot('human', seed, NEWCOMER));
    expect(run).toMatchObject({ cleared: true, over: true });
    expect(run.steps).toBeLessThan(60 * 60);
    expect(only('task-done', events)).toHaveLength(5);
    expect([...cues].filter((words) => words?.split(' ').length <= 5)).toHaveLength(5);
    const [, far] = only('kill', events);
    expect(only('near-miss', events)[0].points).toBeGreaterThan(10 * far.points);
  }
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
