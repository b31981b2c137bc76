/** The ending: the airfield, its crowd, and fireworks for a plane that has landed. */

import { baked } from '../../art/baked.ts';
import { speckle } from '../../art/noise.ts';
import type { Ink } from '../../art/palette.ts';
import { buildings, mark, onlookers } from '../../art/ridge/airfield.ts';
import { pointer } from '../../art/ridge/props.ts';
import type { Point } from '../../collision/index.ts';
import type { ArcadeRidgeRun } from '../../game/ridge/index.ts';
import { LANDING, sectionAt, sectionOf } from '../../game/ridge/index.ts';
import type { Effects } from '../effects.ts';
import type { Host } from '../layers.ts';
import { DEPTH } from '../look.ts';
import { addWorldSprites, beatOf } from './fixtures.ts';

/** Pixels from the runway's mark to each onlooker. */
const CROWD = [84, 92, 99, 171, 178, 186, 193, 201];
/** Steps from one rocket to the next. */
const ROCKET_GAP = 24;
const ROCKETS: readonly (readonly Ink[])[] = [
  ['w', 'w', 'q', 'p'],
  ['w', 'w', 'H', 'G'],
  ['w', 'w', 'D', 'D'],
];

const art = baked(() => ({
  buildings: buildings(),
  mark: mark(),
  onlookers: onlookers(),
  pointer: pointer(),
}));

export function celebrate({ phase, phaseSteps, plane }: ArcadeRidgeRun, effects: Effects): void {
  if (phase !== 'parked' || phaseSteps % ROCKET_GAP !== 0) return;
  const rocket = phaseSteps / ROCKET_GAP;
  const at = { x: plane.x + ((rocket * 67) % 170), y: 122 + Math.floor(speckle(rocket, 1) * 30) };
  const inks = ROCKETS[rocket % ROCKETS.length] ?? [];
  effects.burst(at, { count: 54, inks, speed: 1.5, life: 64, size: 3, gravity: 0.012 });
}

export function addAirfield(host: Host): (run: ArcadeRidgeRun, camera: Point) => void {
  const sprites = addWorldSprites(host, DEPTH.actors - 1);
  return (run, camera) =>
    sprites(camera, (put) => {
      const section = sectionAt(run.finish);
      if (run.course || run.plane.x < run.finish || run.section > section + 1) return;
      const at = { x: run.finish + LANDING.mark, y: sectionOf(run, section).shelf };
      put(art().buildings, at, 166, -17);
      put(art().mark, at, 0, 4);
      if (run.phase === 'flying' && !run.cleared) put(art().pointer, at, 0, -7 - 2 * beatOf(run));
      for (const [i, dx] of CROWD.entries()) {
        const cheers = run.cleared ? (beatOf(run) + i) % 2 : 0;
        put(art().onlookers[2 * (i % 3) + cheers], at, dx, -4 - cheers);
      }
    });
}
