/** How the multiplier shows: its inks, its meter in the HUD, and the glow round the screen that only razors light. */

import { baked } from '../art/baked.ts';
import { type Bitmap, createBitmap, finished, plot } from '../art/bitmap.ts';
import { dither, fillRect } from '../art/draw.ts';
import { speckle } from '../art/noise.ts';
import type { Ink } from '../art/palette.ts';
import { MULTIPLIER } from '../game/grades.ts';
import { SCREEN } from '../game/run.ts';
import { addHudSheet, addHudText, HUD_CORNER, MARGIN, onChange } from './hud.ts';
import type { Host } from './layers.ts';
import { DEPTH, look } from './look.ts';
import { addPicture, BLANK } from './pictures.ts';

/** From 0 at ×1 to 1 at the top. */
export function heatOf(multiplier: number): number {
  return (multiplier - 1) / (MULTIPLIER.most - 1);
}

type Ramp = readonly [Ink, Ink, Ink, Ink];

/** Four inks from the core outward, for a trail or a beam: cool, warm, and white-hot past the steady top. */
export function heatInks(multiplier: number): Ramp {
  if (multiplier > MULTIPLIER.steady) return ['w', 'q', 'o', 'R'];
  return multiplier > MULTIPLIER.steady / 2 ? ['q', 'p', 'o', 'n'] : ['w', 'L', 'U', 'd'];
}

const TOP = MARGIN + 10;
const PIP_PITCH = 4;
/** Steps to a frame of the flames. */
const FLICKER = 6;

/** A pip for each level up to the steady top, and on as many of them a flame for each level past it. */
function drawMeter(bitmap: Bitmap, level: number, ink: Ink, frame: number): void {
  const { steady } = MULTIPLIER;
  const hot = level > steady;
  const [left, foot] = hot ? [38, bitmap.height - 1] : [14, 8];
  for (let i = 0; i < steady; i++) {
    const x = left + i * PIP_PITCH;
    const burns = i < level - steady;
    const height = burns ? 9 + Math.floor(5 * speckle(i, frame)) : 2 + Math.round((4 * i) / (steady - 1));
    fillRect(bitmap, x, foot - height - 1, PIP_PITCH + 1, height + 2, 'k');
    fillRect(bitmap, x + 1, foot - height, PIP_PITCH - 1, height, burns ? 'R' : i < level ? ink : '2');
    if (!burns) continue;
    for (const side of [1, 3]) fillRect(bitmap, x + side, foot - height, 1, 2, 'k');
    fillRect(bitmap, x + 1, foot - height + 4, PIP_PITCH - 1, height - 4, 'p');
    fillRect(bitmap, x + 2, foot - height + 3, 1, height - 3, 'w');
  }
}

/** Embers along the screen's edges, `width` pixels deep. */
const glowOf = baked((width: number) => {
  const glow = createBitmap(SCREEN, SCREEN);
  for (let depth = 0; depth < width; depth++) {
    const ink = depth === 0 ? 'p' : 2 * depth < width ? 'o' : 'R';
    const far = SCREEN - 1 - depth;
    for (let along = depth; along <= far; along++) {
      for (const edge of [depth, far]) {
        if (dither(along, edge, 1 - depth / width)) plot(glow, along, edge, ink);
        if (dither(edge, along, 1 - depth / width)) plot(glow, edge, along, ink);
      }
    }
  }
  return finished(glow);
});

/** The multiplier under the score, within `HUD_CORNER`. `steps` makes its flames flicker. */
export function addMultiplier(host: Host): (level: number, steps: number) => void {
  const [small, large] = [addHudText(host, MARGIN, TOP), addHudText(host, MARGIN, TOP, { scale: 2 })];
  const meter = addHudSheet(host, MARGIN, TOP - 1, HUD_CORNER.width - MARGIN, HUD_CORNER.height - TOP);
  const glow = addPicture(host, BLANK, 0, 0, DEPTH.notes - 0.1);
  const show = onChange((level: number, frame: number) => {
    const past = level - MULTIPLIER.steady;
    const ink = level === 1 ? '6' : heatInks(level)[1];
    small.set(past > 0 ? '' : `×${level}`, ink);
    large.set(past > 0 ? `×${level}` : '', ink);
    meter.redraw((bitmap) => drawMeter(bitmap, level, past > 0 ? 'o' : ink, frame));
    glow.bitmap = past > 0 ? glowOf(2 + (past >> 1)) : BLANK;
  });
  return (level, steps) =>
    show(level, level > MULTIPLIER.steady && !look.reducedMotion ? Math.floor(steps / FLICKER) : 0);
}
