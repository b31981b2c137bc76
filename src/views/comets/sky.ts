/** The sky behind Comets. */

import type Phaser from 'phaser';
import { farStars, nearStar, nebula, planet, SKIES } from '../../art/comets/sky.ts';
import { speckle } from '../../art/noise.ts';
import { type CometsRun, isBossWave, WAVES } from '../../game/comets/index.ts';
import { SCREEN } from '../../game/run.ts';
import { onChange } from '../hud.ts';
import { DEPTH, look } from '../look.ts';
import { addSprites } from '../sprites.ts';
import { addImage, bake } from '../textures.ts';

const NEAR_STARS = 10;

/** The hue changes in the blast of a boss's death, whose hit-stop hides the time that baking takes. */
function skyOf(run: CometsRun): number {
  if (run.mode === 'classic') return 0;
  const won = isBossWave(run.section) && (run.rest > 0 || run.boss?.health === 0);
  return Math.floor((run.section + (won ? 1 : 0)) / WAVES.bossEvery) % SKIES.length;
}

export function addSky(scene: Phaser.Scene): (run: CometsRun) => void {
  const far = bake(scene, 'far-stars', () => farStars(SCREEN));
  const near = bake(scene, 'near-star', nearStar);
  const clouds = addImage(scene, 0, 0, far, DEPTH.backdrop);
  const stars = addImage(scene, 0, 0, far, DEPTH.backdrop + 1);
  const sprites = addSprites(scene, DEPTH.backdrop + 2);
  const limb = addImage(scene, 0, 0, far, DEPTH.backdrop + 3);

  const setHue = onChange((index: number) => {
    const sky = SKIES[index] ?? SKIES[0];
    clouds.setTexture(bake(scene, `nebula-${index}`, () => nebula(sky, SCREEN)));
    limb.setTexture(bake(scene, `planet-${index}`, () => planet(sky, SCREEN)));
  });
  const twinkle = onChange((frame: number) => stars.setFrame(frame));

  return (run) => {
    const time = look.reducedMotion ? 0 : run.steps;
    setHue(skyOf(run));
    twinkle(Math.floor(time / 24) % 4);
    sprites((put) => {
      for (let i = 0; i < NEAR_STARS; i++) {
        const x = Math.floor(speckle(i, 1) * SCREEN + time / (24 + 2 * i)) % SCREEN;
        const y = Math.floor(((i + speckle(i, 2)) * SCREEN) / NEAR_STARS);
        put(near, Math.floor(time / (13 + i) + i) % 5, x, y);
      }
    });
  };
}
