/**
 * Rock that changes while it is shown. A new outline appears at once, filled flat. The real art follows strip by strip,
 * in the frames that change no outline. All that has been painted is kept until an edit changes it.
 */

import { type Bitmap, createBitmap, plot } from '../../../art/bitmap.ts';
import { fillRect } from '../../../art/draw.ts';
import type { Ink } from '../../../art/palette.ts';
import type { Column, Span, Terrain } from '../../../art/ridge/terrain.ts';
import { COURSE_LIMITS, type RidgeCourse } from '../../../game/index.ts';
import { SCREEN } from '../../../game/run.ts';
import type { Host } from '../../layers.ts';
import { addPicture } from '../../pictures.ts';
import { ROCK_DEPTH } from '../../ridge/rock.ts';
import { repaintStrip, terrainOf } from '../../ridge/terrain.ts';
import { changedBetween } from './changes.ts';

/** In pixels: a strip, and the world's columns that the screen can scroll over. */
const STRIP = 8;
const [FIRST, END] = [-SCREEN, COURSE_LIMITS.ridge.x[1] + SCREEN];
/** Columns to the left and to the right on which a column's light and trees depend. */
const LOOKS = { left: 16, right: 64 } as const;
/** Milliseconds of painting in a frame. */
const BUDGET = 0.5;

interface Strip {
  /** Its first column in the world, and the columns that it shows. */
  readonly left: number;
  readonly columns: Column[];
  /** Whether those are known to be the course's, and whether they have their art. */
  outlined: boolean;
  painted: boolean;
}

const areSame = (ours: readonly Span[], theirs: readonly Span[]): boolean =>
  ours.length === theirs.length &&
  ours.every(({ top, bottom }, i) => top === theirs[i]?.top && bottom === theirs[i].bottom);

function isSame(a: Column, b: Column): boolean {
  const isAlike = a.kind === b.kind && a.leg === b.leg && a.tunnel === b.tunnel;
  return isAlike && areSame(a.ground, b.ground) && areSame(a.aloft, b.aloft);
}

/** The rock of a whole course, whose first column is the world's column `left`. */
export interface ChangingRock {
  readonly bitmap: Bitmap;
  readonly left: number;
  /** Outlines the screen at `camera`, and then paints it for `budget` milliseconds. */
  show(course: RidgeCourse, camera: number, budget: number): void;
}

export function createChangingRock(): ChangingRock {
  const [bitmap, scratch] = [createBitmap(END - FIRST, SCREEN), createBitmap(STRIP, SCREEN)];
  const { width, inks } = bitmap;
  const strips = Array.from(
    { length: width / STRIP },
    (_, i): Strip => ({ left: FIRST + i * STRIP, columns: [], outlined: false, painted: false }),
  );
  const stripsIn = (left: number, right: number): Strip[] =>
    strips.slice(Math.max(0, (left - FIRST) / STRIP), Math.max(0, (right - FIRST) / STRIP + 1));
  const kept = new Uint8Array(SCREEN);
  let shown: { readonly course: RidgeCourse; readonly terrain: Terrain } | undefined;

  /** Rock that was rock keeps its art meanwhile. */
  function fillFlat(terrain: Terrain, x: number, before: Column | undefined): void {
    const [column, { rock, rim }, at] = [terrain.columnAt(x), terrain.sceneryAt(x), x - FIRST];
    const air = column.kind === 'cave' ? 'a'.charCodeAt(0) : 0;
    for (let y = 0; y < SCREEN; y++) {
      kept[y] = inks[y * width + at] as number;
      inks[y * width + at] = air;
    }
    for (const { top, bottom } of column.aloft.concat(column.ground)) {
      fillRect(bitmap, at, top, 1, bottom - top + 1, rock[2] as Ink);
      for (const old of before?.aloft.concat(before.ground) ?? []) {
        const last = Math.min(bottom, old.bottom, SCREEN) - 1;
        for (let y = Math.max(top, old.top + 1); y <= last; y++) inks[y * width + at] = kept[y] as number;
      }
      for (const y of [top, bottom]) plot(bitmap, at, y, rim);
    }
  }

  function outline(terrain: Terrain, strip: Strip): void {
    const { left, columns } = strip;
    for (let i = 0; i < STRIP; i++) {
      const [column, before] = [terrain.columnAt(left + i), columns[i]];
      if (before && isSame(column, before)) continue;
      fillFlat(terrain, left + i, before);
      columns[i] = column;
      if (before) for (const near of stripsIn(left - LOOKS.right, left + LOOKS.left)) near.painted = false;
    }
    strip.outlined = true;
  }

  function paint(terrain: Terrain, strip: Strip): void {
    repaintStrip(bitmap, strip.left - FIRST, scratch, terrain, strip.left);
    strip.painted = true;
  }

  function terrainFor(course: RidgeCourse): Terrain {
    if (shown?.course === course) return shown.terrain;
    if (shown?.course.region === course.region)
      for (const strip of stripsIn(...changedBetween(shown.course, course))) strip.outlined = false;
    else for (const strip of strips) Object.assign(strip, { columns: [], outlined: false, painted: false });
    shown = { course, terrain: terrainOf({ seed: 0, course }) };
    return shown.terrain;
  }

  return {
    bitmap,
    left: FIRST,
    show(course, camera, budget) {
      const terrain = terrainFor(course);
      for (const strip of stripsIn(camera - LOOKS.left, camera + SCREEN + LOOKS.right))
        if (!strip.outlined) outline(terrain, strip);
      const deadline = performance.now() + budget;
      for (const strip of stripsIn(camera, camera + SCREEN - 1))
        if (!strip.painted && performance.now() < deadline) paint(terrain, strip);
    },
  };
}

/** The first frame is painted whole. */
export function addChangingRock(host: Host): (course: RidgeCourse, camera: number) => void {
  const rock = createChangingRock();
  const picture = addPicture(host, rock.bitmap, 0, 0, ROCK_DEPTH);
  let last: RidgeCourse | undefined;
  return (course, camera) => {
    rock.show(course, camera, last === undefined ? Infinity : last === course ? BUDGET : 0);
    picture.setPosition(rock.left - camera, 0);
    last = course;
  };
}
