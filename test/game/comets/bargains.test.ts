import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { BARGAIN_IDS, takeBargain } from '../../../src/game/comets/bargains.ts';
import { aimAt } from '../../../src/game/comets/laser.ts';
import { FINE } from '../../../src/game/comets/tuning.ts';
import { seededWave } from '../../../src/game/comets/waves.ts';
import {
  arena,
  atWave,
  comet,
  first,
  immortal,
  only,
  play,
  seeds,
  starts,
  won,
} from '../../support/comets-arena.ts';

/** A run whose boss is down, and whose two pods have just come. */
function offered(wave, seed = 1, changes = {}) {
  const run = atWave(wave, seed, { steps: 1, part: 'rest', ...changes });
  play(run, first('bargain-offered'));
  return run;
}

/** A player who puts the laser on `bearing`, and holds it there. */
const holding = (bearing) => (run) => {
  Object.assign(run, { bearing, aim: aimAt(bearing) });
  return 0;
};

const offersOf = ({ comets }) => comets.map(({ offer }) => offer);

describe('after a boss', () => {
  test('two pods come, each with an offer', () => {
    const run = atWave(5);
    play(run, first('bargain-offered'), createBot('careful', 1));
    expect(run.comets.map(({ kind }) => kind)).toEqual(['pod', 'pod']);
    expect(new Set(offersOf(run)).size).toBe(2);
  });

  test.each([0, 1])(
    'pod %i docks if the other is burnt, pays and mends nothing, and holds for the run',
    (i) => {
      const run = offered(5, 1, { lives: 1 });
      const [{ offer }, { bearing }] = [run.comets[i], run.comets[1 - i]];
      expect(only('bargain-taken', play(run, first('section'), holding(bearing)))).toMatchObject([
        { bargain: offer },
      ]);
      expect(run).toMatchObject({ score: 0, lives: 1, section: 5 });
      play(run, won(8), immortal);
      expect(run).toMatchObject({ section: 8, bargains: [offer] });
    },
  );

  test('if both are spared, only the first docks', () => {
    const run = offered(5);
    const [offer] = offersOf(run);
    play(run, first('section'), holding(0));
    expect(run.bargains).toEqual([offer]);
  });

  test('a laser that is left alone burns both, and the run goes on as it was', () => {
    for (const start of starts(18)) {
      const run = offered(5, 1, start);
      expect(only('pod-burnt', play(run, first('section')))).toHaveLength(2);
      expect(run).toMatchObject({ bargains: [], lives: 3, section: 5 });
    }
  });

  test('the first four offer each bargain once, in an order that the seed gives', () => {
    const offers = (seed) => [5, 10, 15, 20].flatMap((wave) => offersOf(offered(wave, seed)));
    expect(offers(1).toSorted()).toEqual(BARGAIN_IDS.toSorted());
    expect(new Set(seeds(60).map((seed) => seededWave(seed, 4).offers[0])).size).toBe(BARGAIN_IDS.length);
  });

  test('none is offered again once it is held, so none can be stacked', () => {
    expect(offersOf(offered(25, 1, { bargains: BARGAIN_IDS.slice(1) }))).toEqual([BARGAIN_IDS[0]]);
    const run = atWave(25, 1, { steps: 1, part: 'rest', bargains: BARGAIN_IDS });
    expect(only('bargain-offered', play(run, first('section')))).toEqual([]);
  });
});

/** The run after the laser has swept over a comet of this kind at this range. */
function swept(bargains, range, { kind = 'plain', ...changes } = {}) {
  const run = arena([comet(kind, 900, range)], { bargains, ...changes });
  play(run, 100);
  return run;
}

test.each([
  [[], 34, 300],
  [['needle'], 34, 600],
  [['needle'], 36, 272],
  [['needle'], 37, 20],
  [['glass'], 34, 900],
  [['rush'], 34, 450],
  [['drag'], 34, 225],
  [['edge'], 34, 150],
  [['edge'], 26, 3000],
  [['glass', 'needle'], 34, 1800],
])('with %j, a kill at range %i pays %i', (bargains, range, points) => {
  expect(swept(bargains, range).score).toBe(points);
});

test.each([
  ['overdrive', 2, 3],
  ['glass', 1, 1],
])('%s leaves %i of three shields, and a pod then makes it %i', (bargain, left, mended) => {
  const run = arena([comet('pod', 2700, 30, { speed: FINE })], { bargains: [bargain] });
  expect([run.lives, only('pod-docked', play(run, 20)).length, run.lives]).toEqual([left, 1, mended]);
});

test('no bargain takes the last shield', () => {
  const run = arena([], { lives: 1 });
  for (const bargain of BARGAIN_IDS) takeBargain(run, bargain);
  expect(run.lives).toBe(1);
});

test('Overdrive turns the laser 30% faster', () => {
  expect(swept(['overdrive'], 100).bearing).toBe(1.3 * swept([], 100).bearing);
});

test('under Rush comets fly 30% faster, and are still due in the ring when they were', () => {
  const [usual, rushed] = [[], ['rush']].map((bargains) => {
    const run = atWave(8, 1, { bargains });
    play(run, ({ comets }) => comets.length > 0);
    const [flier] = run.comets;
    play(
      run,
      () => flier.range <= 38 * FINE,
      () => holding(flier.bearing + 900)(run),
    );
    return { speed: flier.speed, due: run.steps };
  });
  expect(rushed.speed / usual.speed).toBeCloseTo(1.3, 1);
  expect(Math.abs(rushed.due - usual.due)).toBeLessThanOrEqual(1);
});

test('under Drag a comet slows as it touches the ring', () => {
  const flier = comet('plain', 2700, 70, { speed: FINE });
  const run = arena([flier], { bargains: ['drag'] });
  expect([15, 3].map((steps) => play(run, steps) && flier.speed < FINE)).toEqual([false, true]);
});

test('Repair gives a shield back for a wave without a hit, and caps the multiplier', () => {
  const [clean, hurt] = [createBot('careful', 1), () => 0].map((player) => {
    const run = atWave(7, 1, { bargains: ['repair'], lives: 2, steps: 1, length: 60 });
    run.comets.push(comet('plain', 3400, 70, { speed: FINE }));
    play(run, won(7), player);
    return run.lives;
  });
  expect([clean, hurt]).toEqual([3, 1]);
  expect(swept(['repair'], 25, { multiplier: 6 }).multiplier).toBe(6);
});

test('under Furnace one pass burns ice, a splitter leaves nothing, and a far kill costs three levels', () => {
  const events = seeds(5).flatMap((seed) =>
    play(atWave(8, seed, { bargains: ['furnace'] }), won(8), immortal),
  );
  const far = only('kill', events).filter(({ near }) => !near);
  expect(far.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['ice', 'splitter']));
  expect([...only('chip', events), ...only('split', events)]).toEqual([]);
  expect(swept(['furnace'], 80, { multiplier: 8 }).multiplier).toBe(5);
});
