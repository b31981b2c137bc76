/** The storm: rain, distant lightning, and the arrows that show where a gust blows and which way. */

import type Phaser from 'phaser';
import { speckle } from '../../art/noise.ts';
import { gusts } from '../../art/ridge/props.ts';
import { bolts, RAIN_REPEAT, rain } from '../../art/ridge/sky.ts';
import type { Point } from '../../collision/index.ts';
import { wrap } from '../../game/integers.ts';
import type { ArcadeRidgeRun } from '../../game/ridge/state.ts';
import { piecesNear } from '../../game/ridge/terrain.ts';
import { SCREEN } from '../../game/run.ts';
import { DEPTH, look } from '../look.ts';
import { addSprites, type PutSprite } from '../sprites.ts';
import { addImage, bake } from '../textures.ts';
import { regionAt } from './backdrop.ts';
import { ROCK_DEPTH } from './rock.ts';
import { sceneryOf } from './terrain.ts';

/** Steps from one bolt to the next, and for which one shows. */
const LIGHTNING = { every: 200, lasts: 14 } as const;
/** The arrows of a gust stand this far apart, from the row `top` down. */
const ARROWS = { across: 22, down: 44, top: 72 } as const;

export function addWeather(scene: Phaser.Scene): (run: ArcadeRidgeRun, camera: Point) => void {
  const [arrow, bolt] = [bake(scene, 'gusts', gusts), bake(scene, 'bolts', bolts)];
  const drops = addImage(
    scene,
    0,
    0,
    bake(scene, 'rain', () => rain(SCREEN)),
    ROCK_DEPTH - 2,
  );
  const lightning = addSprites(scene, DEPTH.backdrop + 0.5);
  const arrows = addSprites(scene, ROCK_DEPTH - 1);

  function putGusts(put: PutSprite, seed: number, camera: Point, time: number): void {
    for (const { origin, gusts: stretches } of piecesNear(seed, camera.x + SCREEN / 2, SCREEN / 2)) {
      for (const { left, right, wind } of stretches) {
        for (let x = left + 3, i = 0; x < right; x += ARROWS.across, i++) {
          const blown = wrap(Math.sign(wind) * time + (i * ARROWS.down) / 2, ARROWS.down);
          for (let y = ARROWS.top + blown; y < SCREEN; y += ARROWS.down) {
            put(arrow, wind < 0 ? 0 : 1, origin.x + x - camera.x, y);
          }
        }
      }
    }
  }

  return (run, camera) => {
    const stormy = sceneryOf(regionAt(run)).rain === true && !look.reducedMotion;
    drops
      .setVisible(stormy)
      .setPosition(-wrap(2 * run.steps, RAIN_REPEAT), wrap(3 * run.steps, RAIN_REPEAT) - RAIN_REPEAT);
    lightning((put) => {
      const strike = Math.floor(run.steps / LIGHTNING.every);
      if (!stormy || run.steps % LIGHTNING.every < LIGHTNING.every - LIGHTNING.lasts) return;
      put(bolt, strike % 3, 110 + Math.floor(speckle(strike, 0) * 110), 84);
    });
    arrows((put) => putGusts(put, run.seed, camera, look.reducedMotion ? 0 : run.steps));
  };
}
