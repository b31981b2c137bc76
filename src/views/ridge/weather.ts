/** The storm: rain, distant lightning, and the arrows that show where a gust blows and which way. */

import type Phaser from 'phaser';
import { speckle } from '../../art/noise.ts';
import { ARROWS, bolts, gusts, RAIN_REPEAT, rain } from '../../art/ridge/storm.ts';
import type { Point } from '../../collision/index.ts';
import { wrap } from '../../game/integers.ts';
import type { ArcadeRidgeRun } from '../../game/ridge/index.ts';
import { piecesNear } from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import { DEPTH, look } from '../look.ts';
import { addSprites } from '../sprites.ts';
import { addImage, bake } from '../textures.ts';
import { regionAt } from './backdrop.ts';
import { ROCK_DEPTH } from './rock.ts';
import { sceneryOf } from './terrain.ts';

/** Steps from one bolt to the next, and for which one shows. */
const LIGHTNING = { every: 200, lasts: 14 } as const;

/** Each gust in view is one sheet of arrows, cut to its width. */
function addGusts(scene: Phaser.Scene): (run: ArcadeRidgeRun, camera: Point) => void {
  const key = bake(scene, 'gusts', () => gusts(SCREEN));
  const images: Phaser.GameObjects.Image[] = [];
  return (run, camera) => {
    const time = look.reducedMotion ? 0 : run.steps;
    let used = 0;
    for (const image of images) image.setVisible(false);
    for (const piece of piecesNear(run.seed, camera.x + SCREEN / 2, SCREEN / 2)) {
      for (const { left, right, wind } of piece.gusts) {
        const x = piece.origin.x + left - camera.x;
        const width = Math.round((right - left) / ARROWS.across) * ARROWS.across;
        if (x >= SCREEN || x + width <= 0) continue;
        const image = images[used] ?? addImage(scene, 0, 0, key, ROCK_DEPTH - 0.5);
        images[used++] = image;
        const frame = `${width} ${wind < 0 ? 'up' : 'down'}`;
        if (!image.texture.has(frame)) image.texture.add(frame, 0, 0, wind < 0 ? 0 : SCREEN, width, SCREEN);
        if (image.frame.name !== frame) image.setFrame(frame);
        image.setPosition(x, wrap(Math.sign(wind) * time, ARROWS.down) - ARROWS.down / 2).setVisible(true);
      }
    }
  };
}

export function addWeather(scene: Phaser.Scene): (run: ArcadeRidgeRun, camera: Point) => void {
  const [drops, bolt] = [bake(scene, 'rain', () => rain(SCREEN)), bake(scene, 'bolts', bolts)];
  const shower = addImage(scene, 0, 0, drops, ROCK_DEPTH - 2);
  const lightning = addSprites(scene, DEPTH.backdrop + 0.5);
  const arrows = addGusts(scene);

  return (run, camera) => {
    const stormy = sceneryOf(regionAt(run)).rain === true && !look.reducedMotion;
    shower.setPosition(-wrap(2 * run.steps, RAIN_REPEAT), wrap(3 * run.steps, RAIN_REPEAT) - RAIN_REPEAT);
    shower.setVisible(stormy);
    lightning((put) => {
      const strike = Math.floor(run.steps / LIGHTNING.every);
      if (!stormy || run.steps % LIGHTNING.every < LIGHTNING.every - LIGHTNING.lasts) return;
      put(bolt, strike % 3, 110 + Math.floor(speckle(strike, 0) * 110), 84);
    });
    arrows(run, camera);
  };
}
