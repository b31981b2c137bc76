import { describe, expect, test } from 'vitest';
import { pointAt, TURN, turnBetween } from '../../../src/game/comets/field.ts';
import { FINE, KINDS, paceOf, TOP_SPEED } from '../../../src/game/comets/tuning.ts';
import { Button } from '../../../src/game/index.ts';
import { arena, comet, first, only, play } from '../../support/comets-arena.ts';

const { Left, Right, Fire } = Button;
const bearings = (gap) => Array.from({ length: Math.floor(TURN / gap) }, (_, i) => i * gap);

test('a bearing is within a degree of its angle, its range is true, and its opposite is its mirror image', () => {
  for (const bearing of bearings(7)) {
    const { x, y } = pointAt(bearing, 1000 * FINE);
    const angle = (Math.atan2(x - 120, 120 - y) * TURN) / (2 * Math.PI);
    expect(Math.abs(turnBetween(angle, bearing))).toBeLessThan(10);
    expect(Math.abs(Math.hypot(x - 120, y - 120) - 1000)).toBeLessThan(0.71);
    expect(pointAt(bearing + TURN / 2, 1000 * FINE)).toEqual({ x: 240 - x, y: 240 - y });
  }
});

test('half a turn takes three seconds', () => {
  const run = arena([]);
  const { x, y } = run.aim;
  play(run, 180);
  expect(run.aim).toEqual({ x: 240 - x, y: 240 - y });
});

test.each([
  ['each press of Fire reverses the laser', [Fire, 0, Fire], [-1, -1, 1]],
  ['holding Fire does nothing more', [Fire, Fire, Fire], [-1, -1, -1]],
  ['Left and Right set the direction outright', [Right, Left, 0, Left, Right], [1, -1, -1, -1, 1]],
  ['Fire still reverses while a direction is held', [Right, Right | Fire], [1, -1]],
])('%s', (_rule, masks, headings) => {
  const run = arena([]);
  expect(masks.map((mask) => play(run, 1, () => mask) && run.heading)).toEqual(headings);
});

test.each([300, 2100])('each end burns: a comet at bearing %i', (bearing) => {
  expect(only('kill', play(arena([comet('plain', bearing, 80)]), 30))).toHaveLength(1);
});

describe('one pass is one hit', () => {
  test.each([paceOf(0).speed, paceOf(13).speed, TOP_SPEED])(
    'on ice at speed %i, wherever it is met',
    (speed) => {
      for (const bearing of bearings(370)) {
        for (let range = 25; range < 115; range += 3) {
          const ice = comet('ice', bearing, range, { speed });
          const edge = Math.round((Math.asin(KINDS.ice.radius / range) * TURN) / (2 * Math.PI));
          const run = arena([ice], { bearing: bearing - edge + 10 });
          const hits = play(run, 90).filter(({ type }) => type === 'chip' || type === 'kill');
          expect(
            hits.map(({ type }) => type),
            `bearing ${bearing}, range ${range}`,
          ).toEqual(['chip']);
        }
      }
    },
  );

  test('turning to and fro without coming off is still one pass', () => {
    const run = arena([comet('ice', 0, 40)]);
    const events = play(run, 60, ({ steps }) => (steps % 4 === 0 ? Fire : 0));
    expect([only('chip', events).length, only('kill', events).length]).toEqual([1, 0]);
  });

  test('coming off and turning back is a second', () => {
    const run = arena([comet('ice', 200, 60)]);
    play(run, first('chip'));
    play(run, 5, () => Left);
    expect(
      only(
        'kill',
        play(run, 12, () => Right),
      ),
    ).toHaveLength(1);
  });
});

describe('nothing tunnels', () => {
  test('endless play nears the top speed, and never passes it', () => {
    expect(paceOf(100_000).speed).toBeLessThanOrEqual(TOP_SPEED);
    expect(paceOf(100_000).speed).toBeGreaterThan(0.95 * TOP_SPEED);
  });

  test.each([
    ['piece', 0],
    ['curver', -4],
    ['curver', 4],
  ])('the laser never crosses a %s (curl %i) at top speed without burning it', (kind, curl) => {
    for (const bearing of bearings(37)) {
      const target = comet(kind, bearing, 118, { speed: TOP_SPEED, curl });
      const run = arena([target], { bearing: bearing - 60 - (bearing % 150) });
      play(run, () => turnBetween(run.bearing, target.bearing) <= 0 || target.passes === 0);
      expect(run.earned['far kills'] + run.earned['near misses']).toBeGreaterThan(0);
    }
  });

  test.each([TOP_SPEED, 70 * FINE])('a comet at speed %i strikes the UFO once', (speed) => {
    for (const bearing of bearings(37)) {
      const run = arena([comet('piece', bearing, 100 + (bearing % 9), { speed })], {
        bearing: bearing + 200,
      });
      expect(only('ufo-hit', play(run, 60))).toHaveLength(1);
    }
  });
});
