/** Draws the laser so that one still shows which way it turns: arrows ahead of it, and a wake behind. */

import { type Bitmap, plot } from '../../art/bitmap.ts';
import { dither } from '../../art/draw.ts';
import type { Ink } from '../../art/palette.ts';
import type { Point } from '../../collision/index.ts';
import { CENTRE, type CometsRun, UFO } from '../../game/comets/index.ts';
import { SCREEN } from '../../game/run.ts';
import { heatInks, heatOf } from '../heat.ts';
import type { Layer } from '../layers.ts';
import { DEPTH, GHOST_INK } from '../look.ts';
import { addSheet } from '../pictures.ts';

/** A laser that leaves the shield at `pivot` along `aim` and its mirror image. `heading` is 1 for clockwise. */
export interface Beam {
  readonly pivot: Point;
  readonly aim: Point;
  readonly heading: number;
}

/** The wake's width in radians at ×1 and at the top, and the most pixels that heat adds to the beam. */
const WAKE = { least: 0.13, most: 0.24, swell: 3 } as const;

/** The ranges of the arrows, and the pixels of their whole length and of their stem. */
const ARROWS = { ranges: [57, 96], length: 14, stem: 6 } as const;

/**
 * Walks out along both ends, one row or column at a time, to the bitmap's edge. `inkOf` gives the ink `back` pixels
 * behind the beam's line, at `range` from the pivot. It is asked from just ahead of the line to `reach(range)`.
 */
function shadeBeam(
  bitmap: Bitmap,
  { pivot, aim, heading }: Beam,
  reach: (range: number) => number,
  inkOf: (back: number, range: number, x: number, y: number) => Ink | undefined,
): void {
  const [dx, dy] = [aim.x - pivot.x, aim.y - pivot.y];
  const steep = Math.abs(dy) > Math.abs(dx);
  const slope = steep ? dx / dy : dy / dx;
  const stretch = Math.hypot(1, slope);
  const behind = steep ? heading : -heading;
  for (let along = Math.ceil((UFO.radius + 1) / stretch); along <= bitmap.width / 2; along++) {
    const [middle, range] = [Math.round(along * slope), along * stretch];
    for (let back = -2, last = reach(range) * stretch; back <= last; back++) {
      const across = middle + back * behind;
      const right = steep ? across : along;
      const down = steep ? along : across;
      const ink = inkOf(back / stretch, range, pivot.x + right, pivot.y + down);
      if (!ink) continue;
      plot(bitmap, pivot.x + right, pivot.y + down, ink);
      plot(bitmap, pivot.x - right, pivot.y - down, ink);
    }
  }
}

/** An arrow that stands on the beam at `range` on each end: white with a black edge, or hollow for a ghost. */
function drawArrows(bitmap: Bitmap, { pivot, aim, heading }: Beam, range: number, hollow: boolean): void {
  const length = Math.hypot(aim.x - pivot.x, aim.y - pivot.y);
  const [outX, outY] = [(aim.x - pivot.x) / length, (aim.y - pivot.y) / length];
  const half = (heading * ARROWS.length) / 2;
  const middle = { x: Math.round(outX * range - outY * half), y: Math.round(outY * range + outX * half) };
  const reach = ARROWS.length / 2 + 3;
  for (let y = middle.y - reach; y <= middle.y + reach; y++) {
    for (let x = middle.x - reach; x <= middle.x + reach; x++) {
      const ahead = heading * (y * outX - x * outY);
      const aside = Math.abs(x * outX + y * outY - range);
      if (ahead <= 0.5 || aside > ARROWS.length / 2) continue;
      const inHead = Math.min(ahead - ARROWS.stem, (ARROWS.length - ahead) * 0.55 - aside * 0.8);
      const depth = Math.max(inHead, Math.min(1.1 - aside, ARROWS.stem + 2 - ahead));
      if (hollow ? depth <= 0 || depth >= 1 : depth <= -1.2) continue;
      const ink = hollow ? GHOST_INK : depth > 0 ? 'w' : 'k';
      plot(bitmap, pivot.x + x, pivot.y + y, ink);
      plot(bitmap, pivot.x - x, pivot.y - y, ink);
    }
  }
}

/**
 * The white core is where the rules have the laser, and heat swells only the side behind it.
 * `grown` is how much of its wake it has made since it last reversed, from 0 to 1.
 */
export function drawLaser(bitmap: Bitmap, beam: Beam, multiplier: number, grown = 1): void {
  const [core, edge, warm, cold] = heatInks(multiplier);
  const heat = heatOf(multiplier);
  const body = 1.1 + WAKE.swell * heat;
  const spread = grown * (WAKE.least + (WAKE.most - WAKE.least) * heat);
  shadeBeam(
    bitmap,
    beam,
    (range) => body + spread * range,
    (back, range, x, y) => {
      if (back < 0) return back < -1.2 ? 'k' : edge;
      if (back <= body) return back === 0 ? 'w' : back < body / 2 ? core : edge;
      const fade = (back - body) / (spread * range);
      // The bright part is no wider when hot, so that no patch of the screen flashes as the laser swings.
      if (fade < 0.4) return dither(x, y, 1.1 - (back - body) / 4) ? warm : cold;
      return dither(x, y, 1.1 * (1 - fade)) ? cold : undefined;
    },
  );
  drawHeading(bitmap, beam);
}

/** The arrows that show which way the laser turns. */
export function drawHeading(bitmap: Bitmap, beam: Beam): void {
  for (const range of ARROWS.ranges) drawArrows(bitmap, beam, range, false);
}

/** The laser of the run being raced: dotted, with one hollow arrow to an end, and behind the player's. */
export function addGhost(layer: Layer): { draw(ghost: CometsRun): void } {
  const sheet = addSheet(layer, SCREEN, SCREEN, DEPTH.ghost);
  return {
    draw: ({ aim, heading, over }) =>
      sheet.redraw((bitmap) => {
        if (over) return;
        const beam = { pivot: CENTRE, aim, heading };
        shadeBeam(
          bitmap,
          beam,
          () => 1,
          (back, _range, x, y) => (back >= 0 && (x + y) % 2 === 0 ? GHOST_INK : undefined),
        );
        drawArrows(bitmap, beam, 77, true);
      }),
  };
}
