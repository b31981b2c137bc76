import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { inField, turnBetween } from '../../../src/game/comets/field.ts';
import { FIGHTS } from '../../../src/game/comets/fights.ts';
import { aimAt } from '../../../src/game/comets/laser.ts';
import { FINE, MACE, PRISM } from '../../../src/game/comets/tuning.ts';
import { Button } from '../../../src/game/index.ts';
import { atWave, first, immortal, only, play, seeds } from '../../support/comets-arena.ts';

/** A boss that has just reached its station, with the laser `behind` it and turning toward it. */
function settled(wave, behind, seed = 1) {
  const run = atWave(wave, seed);
  play(run, ({ boss }) => boss.timer === 1);
  run.bearing = run.boss.station - behind;
  run.aim = aimAt(run.bearing);
  return run;
}

/** A player who keeps the laser where it is. */
const dither = ({ steps }) => (steps % 2 ? Button.Left : Button.Right);

describe.each([5, 10, 15])('the boss of wave %i', (wave) => {
  test('signals at least 0.75 s before each strike, and strikes a player who does nothing', () => {
    const events = play(atWave(wave), first('over'));
    const [signals, hits] = [only('boss-signal', events), only('ufo-hit', events)];
    expect(hits).toHaveLength(3);
    for (const [i, hit] of hits.entries()) {
      expect(signals.filter(({ step }) => step <= hit.step - 45).length).toBeGreaterThan(i);
    }
    expect(signals.filter((signal) => !inField(signal))).toEqual([]);
  });

  test('cannot be hurt while it arrives, and dies of as many hits as it has health, taking its shots with it', () => {
    const run = atWave(wave);
    const events = play(run, first('boss-down'), createBot('careful', 1));
    const hits = only('boss-hit', events);
    expect(hits).toHaveLength(FIGHTS[run.boss.kind].health);
    expect(hits[0].step).toBeGreaterThanOrEqual(100);
    expect(hits.filter((hit) => !inField(hit))).toEqual([]);
    play(run, 1);
    expect(run).toMatchObject({ boss: null, comets: [] });
  });
});

describe('the Mace', () => {
  test('is armoured while it signals', () => {
    const run = settled(5, 200);
    expect(play(run, MACE.signal).map(({ type }) => type)).toEqual(['boss-signal']);
    expect(turnBetween(run.bearing, run.boss.bearing)).toBeLessThan(0);
  });

  test('is turned back by three passes, and not by two', () => {
    const [run, careful] = [atWave(5), createBot('careful', 1)];
    const phases = seeds(3).map(() => play(run, first('boss-hit'), careful) && run.boss.phase);
    expect(phases).toEqual(['open', 'open', 'roam']);
  });

  test.each([5, 95])('in wave %i takes one hit from one pass, however near it is met', (wave) => {
    for (let behind = 500; behind < 1400; behind += 90) {
      const run = settled(wave, behind, behind);
      const hits = only('boss-hit', play(run, first('ufo-hit')));
      expect(hits.length).toBeLessThanOrEqual(1);
      if (behind < 900) expect(hits).toHaveLength(1);
    }
  });

  test.each([
    [94, 25, []],
    [60, 118, ['near']],
    [39, 1250, ['razor']],
  ])('at range %i pays %i for a hit, and is graded by its hull: %j', (range, points, grades) => {
    const run = settled(5, 0);
    play(run, MACE.signal + 1, dither);
    Object.assign(run.boss, { bearing: 0, range: range * FINE, knock: 0 });
    Object.assign(run, { bearing: 0, aim: aimAt(0) });
    run.boss.hulls[0].pass = 'done';
    const events = play(run, 1);
    expect(only('boss-hit', events)).toMatchObject([{ points }]);
    expect(only('near-miss', events).map(({ grade }) => grade)).toEqual(grades);
  });
});

describe('the Prism', () => {
  test('opens when it is left alone, and moves on if the chance is missed', () => {
    const run = Object.assign(settled(10, 900), { grace: 1000 });
    play(run, 1, dither);
    const phases = [run.boss.span - 1, 1, PRISM.open - 1, 1].map(
      (steps) => play(run, steps, dither) && run.boss.phase,
    );
    expect(phases).toEqual(['guard', 'open', 'open', 'roam']);
  });

  test('repays a touch with a shot, and shuts for longer', () => {
    const run = settled(10, 800);
    play(run, 1);
    const { span } = run.boss;
    expect(only('boss-signal', play(run, first('glance')))).toHaveLength(1);
    expect(run.boss).toMatchObject({ phase: 'guard', health: PRISM.health });
    expect(run.boss.span).toBeGreaterThan(span);
  });

  test('is no lull: its volleys grow, and the player has something to burn about once a second', () => {
    const run = atWave(10);
    const events = play(run, first('boss-down'), createBot('careful', 1));
    const volleys = [...new Set(only('boss-signal', events).map(({ step }) => step))].map(
      (step) => only('boss-signal', events).filter((signal) => signal.step === step).length,
    );
    expect(volleys.filter((length) => length > 1)).toEqual([2, 3, 3, 4, 4]);
    expect(run.steps / (only('kill', events).length + PRISM.health)).toBeLessThan(75);
  });

  test('forgives a laser that it has landed on', () => {
    expect(only('glance', play(settled(10, 0), PRISM.mercy))).toEqual([]);
  });
});

describe('the Twins', () => {
  test('only the lit one is hurt, and the light passes across', () => {
    const run = settled(15, 600);
    run.boss.lit = 1;
    const [hit] = only('boss-hit', play(run, first('boss-hit'), immortal));
    expect(hit).toMatchObject(run.boss.hulls[1].at);
    expect(run.boss).toMatchObject({ lit: 0, health: FIGHTS.twins.health - 1 });
  });

  test('draw apart as they weaken', () => {
    const apart = (health) => FIGHTS.twins.bearings({ bearing: 0, health }).reduce((a, b) => b - a);
    expect(apart(1)).toBeGreaterThan(apart(FIGHTS.twins.health) + 200);
  });
});

test.each([10, 15])('keeping the boss of wave %i alive earns nothing once its shards are gone', (wave) => {
  const run = atWave(wave);
  play(run, first('boss-hit'), createBot('careful', 1));
  /** Burns whatever flies at the last moment, with the boss out of reach. */
  const stall = () => {
    for (const hull of run.boss.hulls) hull.pass = 'on';
    run.boss.health = 3;
    const due = run.comets.find(({ range, passes }) => passes > 0 && range < 26 * FINE);
    run.bearing = due?.bearing ?? run.boss.bearing + 900;
    run.aim = aimAt(run.bearing);
    return immortal(run);
  };
  expect(only('kill', play(run, 600, stall)).some(({ kind, points }) => kind === 'shard' && points > 0)).toBe(
    true,
  );
  const { score, grades } = structuredClone(run);
  expect(only('kill', play(run, 1500, stall)).length).toBeGreaterThan(10);
  expect(run).toMatchObject({ score, grades });
});
