import { expect, test, vi } from 'vitest';
import * as collision from '../../../src/collision/index.ts';
import { UFO } from '../../../src/game/comets/field.ts';
import { shapesOf } from '../../../src/game/index.ts';
import { atWave, first, immortal, play } from '../../support/comets-arena.ts';

vi.mock('../../../src/collision/index.ts', { spy: true });

const named = (run, kind, ...roles) =>
  shapesOf(run).filter((shape) => shape.kind === kind && roles.includes(shape.role));

/** Plays a wave's first steps, and calls `check` after each, with only that step's calls on record. */
function eachStep(wave, check) {
  const run = atWave(wave);
  for (let i = 0; i < 500; i++) {
    vi.clearAllMocks();
    play(run, 1, immortal);
    check(run);
  }
}

test('the discs and the beam in X-ray are those that the step tested', () => {
  let discs = 0;
  eachStep(11, (run) => {
    const [{ pivot, from, to }] = named(run, 'beam', 'weapon');
    const comets = named(run, 'circle', 'hazard', 'bonus');
    expect(collision.beamSweepsCircle.mock.calls).toEqual(
      comets.map(({ circle }) => [pivot, from, to, circle]),
    );
    const [{ circle: ufo }] = named(run, 'circle', 'player');
    const sweeps = comets.map(({ circle, from }) => [
      { ...circle, ...from },
      { x: circle.x, y: circle.y },
      ufo,
      pivot,
    ]);
    expect(sweeps).toEqual(expect.arrayContaining(collision.sweptCirclesHit.mock.calls));
    discs += collision.sweptCirclesHit.mock.calls.length;
  });
  expect(discs).toBeGreaterThan(300);
});

test.each([5, 10, 15])('so are the hulls of wave %i', (wave) => {
  let tests = 0;
  eachStep(wave, (run) => {
    for (const [pivot, , aim, polygon] of collision.beamSweepsPolygon.mock.calls) {
      // The rules move the beam, not the hull, so the hull's place is how far the pivot has moved.
      const at = { x: 120 - pivot.x, y: 120 - pivot.y };
      const hull = named(run, 'polygon', 'hazard', 'zone').find(
        (shape) => shape.at.x === at.x && shape.at.y === at.y,
      );
      expect(hull.polygon).toBe(polygon);
      expect(named(run, 'beam', 'weapon')[0].to).toEqual({ x: aim.x + at.x, y: aim.y + at.y });
      tests += 1;
    }
  });
  expect(tests).toBeGreaterThan(50);
});

test.each([
  ['a comet', 8],
  ['the Mace', 5],
  ['a shot', 15],
])('a run lost to %s shows a contact that lies on the UFO and on what struck it', (_what, wave) => {
  const run = atWave(wave, 1, { lives: 1 });
  play(run, first('over'));
  const contacts = shapesOf(run).filter(({ kind }) => kind === 'contact');
  expect(contacts).toHaveLength(1);
  const { x, y } = contacts[0].point;
  const touches = ({ circle, polygon, at }) =>
    circle
      ? collision.circlesOverlap({ x, y, radius: 1 }, circle)
      : collision.circleHitsPolygon({ x: x - at.x, y: y - at.y, radius: 1 }, polygon);
  expect(touches({ circle: UFO })).toBe(true);
  expect(
    shapesOf(run)
      .filter((shape) => shape.role === 'hazard')
      .some(touches),
  ).toBe(true);
});
