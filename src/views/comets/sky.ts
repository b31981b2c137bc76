/** The sky behind Comets. */

import { baked } from '../../art/baked.ts';
import { finished } from '../../art/bitmap.ts';
import { farStars, nearStar, nebula, planet, SKIES } from '../../art/comets/sky.ts';
import { speckle } from '../../art/noise.ts';
import { type CometsRun, WAVES } from '../../game/comets/index.ts';
import { SCREEN } from '../../game/run.ts';
import type { Host } from '../layers.ts';
import { DEPTH, look } from '../look.ts';
import { addPicture, addSprites, BLANK } from '../pictures.ts';

const NEAR_STARS = 10;

/** The hue changes in the blast of a boss's death, whose hit-stop hides the time that baking takes. */
function skyOf(run: CometsRun): number {
  if (run.mode === 'classic') return 0;
  if (run.mode !== 'arcade') return run.course?.sky ?? 0;
  const won = run.part !== 'wave' || run.boss?.health === 0;
  return Math.floor((run.section + (won ? 1 : 0)) / WAVES.bossEvery) % SKIES.length;
}

const far = baked(() => farStars(SCREEN).map(finished));
const near = baked(nearStar);
const nebulaOf = baked((index: number) => nebula(SKIES[index] ?? SKIES[0], SCREEN));
const planetOf = baked((index: number) => finished(planet(SKIES[index] ?? SKIES[0], SCREEN)));

export function addSky(host: Host): (run: CometsRun) => void {
  const clouds = addPicture(host, BLANK, 0, 0, DEPTH.backdrop);
  const stars = addPicture(host, BLANK, 0, 0, DEPTH.backdrop + 1);
  const sprites = addSprites(host, DEPTH.backdrop + 2);
  const limb = addPicture(host, BLANK, 0, 0, DEPTH.backdrop + 3);

  return (run) => {
    const time = look.reducedMotion ? 0 : run.steps;
    clouds.bitmap = nebulaOf(skyOf(run));
    limb.bitmap = planetOf(skyOf(run));
    stars.bitmap = far()[Math.floor(time / 24) % 4] ?? BLANK;
    sprites((put) => {
      for (let i = 0; i < NEAR_STARS; i++) {
        const x = Math.floor(speckle(i, 1) * SCREEN + time / (24 + 2 * i)) % SCREEN;
        const y = Math.floor(((i + speckle(i, 2)) * SCREEN) / NEAR_STARS);
        put(near()[Math.floor(time / (13 + i) + i) % 5], x, y);
      }
    });
  };
}
