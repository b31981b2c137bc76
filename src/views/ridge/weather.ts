/** The storm: rain, distant lightning, and the arrows that show where a gust blows and which way. */

import { baked } from '../../art/baked.ts';
import { finished } from '../../art/bitmap.ts';
import { speckle } from '../../art/noise.ts';
import { ARROWS, bolts, gust, RAIN_REPEAT, rain } from '../../art/ridge/storm.ts';
import type { Point } from '../../collision/index.ts';
import { wrap } from '../../game/integers.ts';
import type { ArcadeRidgeRun } from '../../game/ridge/index.ts';
import { sectionsNear } from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import type { Host } from '../layers.ts';
import { DEPTH, look } from '../look.ts';
import { addPicture, addSprites } from '../pictures.ts';
import type { RunLayers } from '../stage-view.ts';
import { ROCK_DEPTH } from './rock.ts';
import { regionAt, sceneryOf } from './terrain.ts';

/** Steps from one bolt to the next, and for which one shows. */
const LIGHTNING = { every: 200, lasts: 14 } as const;

const art = baked(() => ({ drops: finished(rain(SCREEN)), bolts: bolts() }));

/** A gust's arrows, by its width, which is negative for one that lifts. */
const arrowsOf = baked((width: number) => finished(gust(Math.abs(width), SCREEN, width < 0)));

function addGusts(host: Host): (run: ArcadeRidgeRun, camera: Point) => void {
  const sprites = addSprites(host, ROCK_DEPTH - 0.5);
  return (run, camera) =>
    sprites((put) => {
      const time = look.reducedMotion ? 0 : run.steps;
      for (const section of sectionsNear(run, camera.x + SCREEN / 2, SCREEN / 2)) {
        for (const { left, right, wind } of section.gusts) {
          const width = Math.round((right - left) / ARROWS.across) * ARROWS.across;
          const y = wrap(Math.sign(wind) * time, ARROWS.down) + (SCREEN - ARROWS.down) / 2;
          put(arrowsOf(Math.sign(wind) * width), section.origin.x + left + width / 2 - camera.x, y);
        }
      }
    });
}

export function addWeather({
  sky,
  world,
}: Pick<RunLayers, 'sky' | 'world'>): (run: ArcadeRidgeRun, camera: Point) => void {
  const shower = addPicture(sky, art().drops, 0, 0, ROCK_DEPTH - 2);
  const lightning = addSprites(sky, DEPTH.backdrop + 0.5);
  const arrows = addGusts(world);

  return (run, camera) => {
    const stormy = sceneryOf(regionAt(run, run.plane.x)).rain === true && !look.reducedMotion;
    shower.setPosition(-wrap(2 * run.steps, RAIN_REPEAT), wrap(3 * run.steps, RAIN_REPEAT) - RAIN_REPEAT);
    shower.setVisible(stormy);
    lightning((put) => {
      const strike = Math.floor(run.steps / LIGHTNING.every);
      if (!stormy || run.steps % LIGHTNING.every < LIGHTNING.every - LIGHTNING.lasts) return;
      put(art().bolts[strike % 3], 110 + Math.floor(speckle(strike, 0) * 110), 84);
    });
    arrows(run, camera);
  };
}
