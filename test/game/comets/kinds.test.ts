import { expect, test } from 'vitest';
import { COMET, FINE } from '../../../src/game/comets/tuning.ts';
import { Button } from '../../../src/game/index.ts';
import { arena, atWave, comet, first, only, play, seeds } from '../../support/comets-arena.ts';

test('ice is knocked back by its first pass, which pays nothing, and dies by its second', () => {
  const ice = comet('ice', 300, 40);
  const run = arena([ice]);
  expect(play(run, 60).map(({ type }) => type)).toEqual(['chip']);
  expect([ice.range / FINE, run.score]).toEqual([40 + COMET.knock, 0]);
  expect(only('kill', play(run, 180))).toMatchObject([{ kind: 'ice' }]);
});

test('ice that is chipped just as it touches the shield does not strike', () => {
  const run = arena([comet('ice', 0, 23, { speed: FINE })]);
  expect(play(run, 10).map(({ type }) => type)).toEqual(['chip']);
});

test.each([56, 90, 118])(
  'a splitter that dies at range %i leaves two pieces, at least 90 px out',
  (range) => {
    const run = arena([comet('splitter', 900, range)]);
    play(run, first('split'));
    const pieces = run.comets.filter(({ kind }) => kind === 'piece');
    expect(pieces.map(({ bearing }) => bearing)).toEqual([820, 980]);
    for (const piece of pieces) expect(piece.range / FINE).toBeGreaterThanOrEqual(90);
    const events = [...play(run, first('kill')), ...play(run, first('kill'), () => Button.Left)];
    expect(only('kill', events).map(({ kind }) => kind)).toEqual(['piece', 'piece']);
  },
);

test('a splitter that dies inside the ring leaves nothing', () => {
  const run = arena([comet('splitter', 900, 55)]);
  expect(only('kill', play(run, 100))).toMatchObject([{ kind: 'splitter', near: true }]);
  expect(run.comets).toEqual([]);
});

test('a curver, and no other kind, strikes far round from where it came in', () => {
  const turned = new Map();
  for (const arrival of seeds(5).flatMap((seed) => {
    const run = atWave(8, seed);
    play(run, 1);
    return run.arrivals;
  })) {
    const flier = { ...comet(arrival.kind, 0, 1), ...arrival, wait: 0 };
    play(arena([flier]), (run) => {
      // Keeps the laser out of the way.
      run.bearing = flier.bearing + 900;
      return flier.range < 30 * FINE || flier.passes === 0;
    });
    const turn = Math.abs(flier.bearing - arrival.bearing);
    turned.set(arrival.kind, Math.max(turn, turned.get(arrival.kind) ?? 0));
  }
  expect(turned.get('curver')).toBeGreaterThan(250);
  expect(['plain', 'ice', 'splitter'].map((kind) => turned.get(kind))).toEqual([0, 0, 0]);
});

test.each([
  [1, 2],
  [3, 3],
])('a pod that docks with %i shields leaves %i, and pays', (lives, after) => {
  const run = arena([comet('pod', 2700, 30, { speed: FINE })], { lives, multiplier: 2 });
  expect(play(run, 20)).toMatchObject([{ type: 'pod-docked', points: 600 }]);
  expect(run).toMatchObject({ lives: after, multiplier: 2, score: 600 });
});

test('a burnt pod costs nothing but itself', () => {
  const run = arena([comet('pod', 300, 40)], { lives: 2, multiplier: 4 });
  expect(play(run, 60).map(({ type }) => type)).toEqual(['pod-burnt']);
  expect(run).toMatchObject({ lives: 2, multiplier: 4, score: 0 });
});

test('a laser that is left alone burns a pod, wherever it starts', () => {
  const fates = seeds(45).map((seed) => {
    const events = play(atWave(3, seed, { bearing: seed * 40 }), 500);
    return events.find(({ type }) => type.startsWith('pod')).type;
  });
  expect(new Set(fates)).toEqual(new Set(['pod-burnt']));
});

test('one reversal spares it', () => {
  const run = arena([comet('pod', 1500, 119, { speed: COMET.podSpeed })]);
  expect(
    only(
      'pod-docked',
      play(run, 240, ({ steps }) => (steps === 110 ? Button.Fire : 0)),
    ),
  ).toHaveLength(1);
});
