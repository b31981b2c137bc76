/** The sky and the far ranges. As a new region nears, its backdrop dissolves in over the old one. */

import { REPEAT } from '../../art/ridge/sky.ts';
import type { RidgeRun } from '../../game/ridge/index.ts';
import { RANGE, REGIONS, sectionAt } from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import type { Picture } from '../display.ts';
import { onChange } from '../hud.ts';
import type { Host } from '../layers.ts';
import { DEPTH, look } from '../look.ts';
import { addPicture, addSheet, BLANK } from '../pictures.ts';
import { layersOf, offsetOf, type ParallaxLayer, paintBackdrop } from './parallax.ts';
import { regionAt } from './terrain.ts';

/** Pixels before a region over which the dissolve runs, and the stages that it has. */
const DISSOLVE = { length: 44, stages: 8 } as const;

/** The regions that a run can pass through. */
function regionsOf(run: RidgeRun): number[] {
  if (run.mode === 'classic') return [];
  return run.course ? [run.course.region] : [...REGIONS.keys()];
}

export function addBackdrop(host: Host, start: RidgeRun): (run: RidgeRun, scroll: number) => void {
  // Two images to a layer, end to end.
  const images = layersOf(regionAt(start, start.plane.x)).map((_, i) =>
    [0, 1].map(() => addPicture(host, BLANK, 0, 0, DEPTH.backdrop + i)),
  );
  const coming = addSheet(host, SCREEN, SCREEN, DEPTH.backdrop + images.length);

  // Every region's layers are baked in the first frames, one in each. The count-in covers them.
  const unbaked = regionsOf(start).flatMap(layersOf);

  // The coming backdrop stands as it will at the border, so it is painted only once for each stage.
  const dissolve = onChange((region: number, scroll: number, stage: number) => {
    coming.image.setVisible(stage > 0);
    if (stage > 0) coming.redraw((bitmap) => paintBackdrop(bitmap, region, scroll, stage / DISSOLVE.stages));
  });

  function place(layer: ParallaxLayer, pair: readonly Picture[], scroll: number): void {
    pair.forEach((image, i) => {
      const x = i * REPEAT - offsetOf(layer, scroll);
      image.bitmap = layer.bitmap();
      image.setPosition(x, layer.top).setVisible(x < SCREEN);
    });
  }

  return (run, scroll) => {
    const still = look.reducedMotion;
    const region = regionAt(run, run.plane.x);
    unbaked.pop()?.bitmap();
    layersOf(region).forEach((layer, i) => {
      place(layer, images[i] ?? [], still ? 0 : scroll);
    });
    const next = regionAt(run, run.plane.x + DISSOLVE.length);
    const toGo = (sectionAt(run.plane.x) + 1) * RANGE.section - run.plane.x;
    if (next === region) dissolve(region, 0, 0);
    else dissolve(next, still ? 0 : scroll + toGo, Math.ceil((1 - toGo / DISSOLVE.length) * DISSOLVE.stages));
  };
}
