/**
 * Rock that changes while it is shown. A new outline appears at once, filled flat, and the real art follows strip by
 * strip for as long as each frame can spare.
 */

import { createBitmap, plot } from '../../../art/bitmap.ts';
import { fillRect } from '../../../art/draw.ts';
import type { Ink } from '../../../art/palette.ts';
import type { Column, Span, Terrain } from '../../../art/ridge/terrain.ts';
import type { RidgeCourse } from '../../../game/index.ts';
import { wrap } from '../../../game/integers.ts';
import { SCREEN } from '../../../game/run.ts';
import type { Host } from '../../layers.ts';
import { addPicture } from '../../pictures.ts';
import { ROCK_DEPTH } from '../../ridge/rock.ts';
import { paintTerrain, terrainOf } from '../../ridge/terrain.ts';

/** In pixels: a strip, and the ring of them that the screen scrolls over. */
const STRIP = 8;
const RING = 256;
/** Strips to each side whose light and trees depend on a strip's outline. */
const SHADED = 3;
/** Milliseconds of painting in a frame. */
const BUDGET = 1;

interface Strip {
  /** Its first column in the world, and the columns that it shows. */
  readonly left: number;
  readonly columns: readonly Column[];
}

const spansOf = ({ ground, aloft }: Column): Span[] => aloft.concat(ground);

function isSame(a: Column, b: Column | undefined): boolean {
  if (!b || a.kind !== b.kind || a.leg !== b.leg || a.tunnel !== b.tunnel) return false;
  const [ours, theirs] = [spansOf(a), spansOf(b)];
  const matches = ({ top, bottom }: Span, i: number): boolean =>
    top === theirs[i]?.top && bottom === theirs[i].bottom;
  return ours.length === theirs.length && ours.every(matches);
}

export function addChangingRock(host: Host): (course: RidgeCourse, camera: number) => void {
  const [ring, scratch] = [createBitmap(RING, SCREEN), createBitmap(STRIP, SCREEN)];
  const pictures = [0, 1].map(() => addPicture(host, ring, 0, 0, ROCK_DEPTH));
  const kept = new Uint8Array(SCREEN);
  const strips: Strip[] = [];
  /** The first columns of the strips that wait for their art, oldest first. */
  const waiting = new Set<number>();
  let shown: { course: RidgeCourse; terrain: Terrain; camera: number } | undefined;

  /** Rock that was rock keeps its art meanwhile. */
  function fillFlat(terrain: Terrain, x: number, before: Column | undefined): void {
    const [column, { rock, rim }, at] = [terrain.columnAt(x), terrain.sceneryAt(x), wrap(x, RING)];
    const air = column.kind === 'cave' ? 'a'.charCodeAt(0) : 0;
    for (let y = 0; y < SCREEN; y++) {
      kept[y] = ring.inks[y * RING + at] as number;
      ring.inks[y * RING + at] = air;
    }
    for (const { top, bottom } of spansOf(column)) {
      fillRect(ring, at, top, 1, bottom - top + 1, rock[2] as Ink);
      for (const old of before ? spansOf(before) : []) {
        const last = Math.min(bottom, old.bottom, SCREEN) - 1;
        for (let y = Math.max(top, old.top + 1); y <= last; y++) ring.inks[y * RING + at] = kept[y] as number;
      }
      for (const y of [top, bottom]) plot(ring, at, y, rim);
    }
  }

  function outline(terrain: Terrain, left: number): void {
    const slot = wrap(left, RING) / STRIP;
    const before = strips[slot]?.left === left ? strips[slot].columns : undefined;
    const columns = Array.from({ length: STRIP }, (_, i) => terrain.columnAt(left + i));
    const changed = [...columns.keys()].filter((i) => !isSame(columns[i] as Column, before?.[i]));
    if (changed.length === 0) return;
    for (const i of changed) fillFlat(terrain, left + i, before?.[i]);
    strips[slot] = { left, columns };
    const reach = before ? SHADED * STRIP : 0;
    for (let x = left - reach; x <= left + reach; x += STRIP) waiting.add(x);
  }

  function paint(terrain: Terrain, left: number): void {
    scratch.inks.fill(0);
    paintTerrain(scratch, terrain, left);
    for (let y = 0; y < SCREEN; y++)
      ring.inks.set(scratch.inks.subarray(y * STRIP, (y + 1) * STRIP), y * RING + wrap(left, RING));
  }

  return (course, camera) => {
    const deadline = shown ? performance.now() + BUDGET : Number.POSITIVE_INFINITY;
    const terrain = shown?.course === course ? shown.terrain : terrainOf({ seed: 0, course });
    if (shown?.course.region !== course.region) strips.length = 0;
    if (shown?.course !== course || shown.camera !== camera)
      for (let left = camera - wrap(camera, STRIP); left < camera + SCREEN; left += STRIP)
        outline(terrain, left);
    shown = { course, terrain, camera };
    for (const left of waiting) {
      waiting.delete(left);
      if (strips[wrap(left, RING) / STRIP]?.left !== left) continue;
      paint(terrain, left);
      if (performance.now() > deadline) break;
    }
    for (const [i, picture] of pictures.entries()) picture.setPosition(i * RING - wrap(camera, RING), 0);
  };
}
