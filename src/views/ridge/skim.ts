/** Skimming, as it shows: the zone round the plane, the rock that lights up within it, its sparks and its points. */

import { baked } from '../../art/baked.ts';
import { type Bitmap, createBitmap, plot, stamp } from '../../art/bitmap.ts';
import type { Ink } from '../../art/palette.ts';
import type { Terrain } from '../../art/ridge/terrain.ts';
import { circleHitsPolygon, type Point } from '../../collision/index.ts';
import { GRADES } from '../../game/grades.ts';
import {
  type ArcadeRidgeRun,
  HULLS,
  PASS,
  REACH,
  SKIM,
  sectionOf,
  TILTS,
  type Tilt,
} from '../../game/ridge/index.ts';
import { formatNumber } from '../../words/index.ts';
import type { Effects } from '../effects.ts';
import { DEPTH } from '../look.ts';
import { addSprites } from '../pictures.ts';
import { placeClear } from '../spacing.ts';
import type { RunLayers } from '../stage-view.ts';
import { addText } from '../text.ts';
import { DASHBOARD_HEIGHT } from './dashboard.ts';
import { nearestRock } from './terrain.ts';

/** Pixels from the plane's centre that hold its zone in any pose. */
export const ZONE_REACH = REACH.x + SKIM.zone + 1;
const SIDE = 2 * ZONE_REACH + 1;

/** By the run's `closeness`, from out of the zone to a razor's gap. */
const INKS: readonly Ink[] = ['H', 'D', 'p', 'q', 'w'];
const SPARKS: readonly (readonly Ink[])[] = [
  [],
  [],
  ['p', 'o', 'n'],
  ['q', 'p', 'o', 'R'],
  ['w', 'w', 'q', 'p', 'o'],
];

/** Returns the closeness that rock would have at a place from the plane's centre, by the hull that the rules test. */
export const zoneOf = baked((tilt: Tilt) => {
  const radii = [SKIM.zone, ...GRADES.map((grade) => PASS.widest[grade])];
  const table = Uint8Array.from({ length: SIDE * SIDE }, (_, i) => {
    const [x, y] = [(i % SIDE) - ZONE_REACH, Math.floor(i / SIDE) - ZONE_REACH];
    const beyond = radii.findIndex((radius) => !circleHitsPolygon({ x, y, radius }, HULLS[tilt]));
    return beyond < 0 ? radii.length : beyond;
  });
  return (x: number, y: number): number =>
    Math.max(Math.abs(x), Math.abs(y)) > ZONE_REACH
      ? 0
      : (table[(y + ZONE_REACH) * SIDE + x + ZONE_REACH] ?? 0);
});

/** The zone's edge, for each closeness: dashes in open air, and longer ones once rock is in it, on a shadow. */
export const edgesOf = baked((tilt: Tilt) => {
  const zone = zoneOf(tilt);
  const edge: Point[] = [];
  for (let y = -ZONE_REACH; y <= ZONE_REACH; y++) {
    for (let x = -ZONE_REACH; x <= ZONE_REACH; x++) {
      if (zone(x, y) && !(zone(x - 1, y) && zone(x + 1, y) && zone(x, y - 1) && zone(x, y + 1)))
        edge.push({ x, y });
    }
  }
  edge.sort((a, b) => Math.atan2(a.y, a.x) - Math.atan2(b.y, b.x));
  return INKS.map((ink, closeness) => {
    const bitmap = createBitmap(SIDE, SIDE);
    const dots = edge.filter((_, i) => i % 6 < (closeness > 0 ? 4 : 3));
    for (const { x, y } of dots) plot(bitmap, ZONE_REACH + x, ZONE_REACH + y + 1, 'k');
    for (const { x, y } of dots) plot(bitmap, ZONE_REACH + x, ZONE_REACH + y, ink);
    return bitmap;
  });
});

/** Lights the faces of the rock that is in the zone, deeper and hotter the nearer they are to the hull. */
function lightRock(live: Bitmap, terrain: Terrain, { plane, tilt }: ArcadeRidgeRun, camera: Point): void {
  const zone = zoneOf(tilt);
  for (let dx = -ZONE_REACH; dx <= ZONE_REACH; dx++) {
    const { ground, aloft } = terrain.columnAt(plane.x + dx);
    for (const { top, bottom } of ground.concat(aloft)) {
      const [face, inward] = top > plane.y ? [top, 1] : [bottom, -1];
      const closeness = zone(dx, face - plane.y);
      for (let depth = 0; closeness > 0 && depth <= Math.min(closeness, bottom - top); depth++) {
        const ink = depth === closeness ? 'k' : (INKS[closeness] ?? 'w');
        plot(live, plane.x + dx - camera.x, face + inward * depth - camera.y, ink);
      }
    }
  }
}

/** Sparks leap from the nearest rock toward a plane that is near enough for a grade. */
export function throwSparks(terrain: Terrain, plane: Point, closeness: number, effects: Effects): void {
  if (closeness < 2) return;
  const rock = nearestRock(terrain, plane, ZONE_REACH);
  const drift = { x: -0.2, y: Math.sign(plane.y - rock.y) * (0.2 + 0.2 * closeness) };
  const inks = SPARKS[closeness] ?? [];
  effects.burst(rock, { count: closeness - 1, inks, speed: 0.8, life: 20, size: 2, drift, gravity: 0.04 });
}

/** Rows from the plane's centre to the middle of its points. */
const POINTS_OFF = 22;

/** Returns the function that draws it all, for a plane in the air that can be paid. */
export function addSkim(
  { world, hud, captions }: RunLayers,
  terrain: Terrain,
): (run: ArcadeRidgeRun, live: Bitmap, camera: Point, xray: boolean) => void {
  const sprites = addSprites(world, DEPTH.notes);
  const points = addText(world, 0, 0, '', { align: 'centre', depth: DEPTH.notes, rimmed: true });
  for (const tilt of TILTS) edgesOf(tilt);
  return (run, live, camera, xray) => {
    const { plane, closeness, skimPoints } = run;
    const [x, y] = [plane.x - camera.x, plane.y - camera.y];
    const pays = run.phase === 'flying' && run.scraping === 0 && !sectionOf(run, run.section).runway;
    const edge = pays ? edgesOf(run.tilt)[closeness] : undefined;
    sprites((put) => put(edge, x, y));
    // X-ray's veil would dim it.
    if (edge && xray) stamp(live, edge, x - ZONE_REACH, y - ZONE_REACH);
    points.set(pays && skimPoints > 0 ? `+${formatNumber(skimPoints)}` : '', INKS[closeness]);
    const top = y - 3 + (y - POINTS_OFF > DASHBOARD_HEIGHT + 9 ? -POINTS_OFF : POINTS_OFF);
    if (points.object.text) placeClear(points, { x, y: top }, [...hud.words(), ...captions.words()]);
    if (pays && closeness > 0 && !xray) lightRock(live, terrain, run, camera);
  };
}
