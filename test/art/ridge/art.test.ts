import { expect, test } from 'vitest';
import { createBitmap, inkAt } from '../../../src/art/bitmap.ts';
import { colourOf, PALETTE_NAMES } from '../../../src/art/palette.ts';
import { paintBehind, paintGrowth } from '../../../src/art/ridge/growth.ts';
import { PROPELLER_FRAMES, plane } from '../../../src/art/ridge/plane.ts';
import { paintRock } from '../../../src/art/ridge/rock.ts';
import { SCENERY } from '../../../src/art/ridge/scenery.ts';
import { locatePoint } from '../../../src/collision/index.ts';
import { HULLS, MOUNTAIN, REGIONS, sectionOf, shear, TILTS } from '../../../src/game/ridge/index.ts';
import { classicTerrain, paintTerrain, terrainOf } from '../../../src/views/ridge/terrain.ts';
import { upTo } from '../../support/ridge-runs.ts';

const pixelsOf = ({ width, height }) =>
  upTo(width * height).map((i) => ({ x: i % width, y: Math.floor(i / width) }));
const about = ({ x, y }) => upTo(9).map((i) => ({ x: x - 1 + (i % 3), y: y - 1 + Math.floor(i / 3) }));
const course = { seed: 3 };
const range = terrainOf(course);

function painted(painter, terrain, left, width, height = 240) {
  const bitmap = createBitmap(width, height);
  painter(bitmap, terrain, left);
  return bitmap;
}

test.each(TILTS)('in pose %i the sprite and the hull are within a pixel of each other', (tilt) => {
  for (const propeller of upTo(PROPELLER_FRAMES)) {
    const sprite = plane((x) => shear(x, tilt), propeller);
    const drawn = ({ x, y }) => inkAt(sprite, x, y) !== undefined;
    const solid = ({ x, y }) =>
      locatePoint({ x: x - (sprite.width >> 1), y: y - (sprite.height >> 1) }, HULLS[tilt]) !== 'outside';
    expect(pixelsOf(sprite).filter((pixel) => drawn(pixel) && !about(pixel).some(solid))).toEqual([]);
    expect(pixelsOf(sprite).filter((pixel) => solid(pixel) && !drawn(pixel))).toEqual([]);
  }
});

test.each([
  ['Classic', classicTerrain(), 0, [MOUNTAIN], 500, 300],
  ...[10, 17, 23].map((n) => [`section ${n}`, range, 640 * n, sectionOf(course, n).rocks, 640, 240]),
])(
  'the rock of %s is painted on the polygons that are tested, and nowhere else',
  (_, terrain, left, rocks, width, height) => {
    const bitmap = painted(paintRock, terrain, left, width, height);
    const wrong = pixelsOf(bitmap).filter((pixel) => {
      const places = rocks.map((rock) => locatePoint(pixel, rock));
      return inkAt(bitmap, pixel.x, pixel.y)
        ? places.every((place) => place === 'outside')
        : places.includes('inside');
    });
    expect(wrong).toEqual([]);
  },
);

test.each([2, 7, 15, 20])(
  'in section %i, decoration in the air has one dim ink, and the rest lies on rock',
  (section) => {
    const [rock, behind, growth] = [paintRock, paintBehind, paintGrowth].map((painter) =>
      painted(painter, range, 640 * section + 40, 500),
    );
    const inAir = ({ inks }) => new Set(inks.filter((ink, i) => ink && !rock.inks[i]));
    expect(inAir(behind)).toEqual(new Set([SCENERY[Math.floor(section / 5)].behind.charCodeAt(0)]));
    expect(inAir(growth).size).toBe(0);
    expect(growth.inks.some(Boolean)).toBe(true);
  },
);

test.each([5, 7, 11])(
  'in section %i the rock is gilded above and below a tunnel, and nowhere else',
  (number) => {
    const left = 640 * number;
    const bitmap = painted(paintRock, range, left, 640);
    const gilded = (x, y) => ['o', 'p', 'q'].includes(inkAt(bitmap, x, y));
    const columns = upTo(640).map((x) => ({ x, ...range.columnAt(left + x) }));
    const inside = columns.filter(({ tunnel }) => tunnel !== undefined);
    expect(inside.length).toBeGreaterThan(20);
    for (const { x, tunnel } of inside) {
      const rock = upTo(240).filter((y) => inkAt(bitmap, x, y));
      expect(
        [rock.findLast((y) => y < tunnel), rock.find((y) => y > tunnel)].map((y) => gilded(x, y)),
      ).toEqual([true, true]);
    }
    const elsewhere = columns.filter(
      ({ x, tunnel }) => tunnel === undefined && upTo(240).some((y) => gilded(x, y)),
    );
    expect(elsewhere).toEqual([]);
  },
);

test('tiles join without a seam: two narrow ones show what one wide one does', () => {
  for (const left of [-16, 3184, 6640, 9800]) {
    const [whole, ...halves] = [
      [left, 32],
      [left, 16],
      [left + 16, 16],
    ].map(([x, width]) => painted(paintTerrain, range, x, width));
    const wrong = pixelsOf(whole).filter(
      ({ x, y }) => inkAt(whole, x, y) !== inkAt(halves[x >> 4], x & 15, y),
    );
    expect(wrong).toEqual([]);
  }
});

test.each(PALETTE_NAMES)(
  'in the %s palette, the rim of each region is brighter than its rock and its near range',
  (palette) => {
    const brightness = (ink) => {
      const rgb = colourOf(ink, palette);
      return 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255);
    };
    expect(SCENERY).toHaveLength(REGIONS.length);
    for (const { rim, rock, ranges } of SCENERY) {
      for (const ink of [rock[2], ranges[1].lit, ranges[1].shadow, ranges[1].haze]) {
        expect(brightness(rim) - brightness(ink), `${rim} against ${ink}`).toBeGreaterThan(30);
      }
    }
  },
);
