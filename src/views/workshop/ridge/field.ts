/** A Ridge course standing still, in the game's own art, with the editor's marks on it. */

import type Phaser from 'phaser';
import { baked } from '../../../art/baked.ts';
import { type Bitmap, createBitmap, outlined, sprite } from '../../../art/bitmap.ts';
import { sight } from '../../../art/draw.ts';
import type { Point } from '../../../collision/index.ts';
import type { RidgeCourse } from '../../../game/index.ts';
import type { ArcadeRidgeRun } from '../../../game/ridge/index.ts';
import { FUEL } from '../../../game/ridge/index.ts';
import { SCREEN } from '../../../game/run.ts';
import { addLayer, type Host } from '../../layers.ts';
import { DEPTH } from '../../look.ts';
import { addBackdrop } from '../../ridge/backdrop.ts';
import { addFixtures, addWorldSprites, props } from '../../ridge/fixtures.ts';
import { framesOf } from '../../ridge/plane.ts';
import { addWeather } from '../../ridge/weather.ts';
import { addChangingRock } from './rock.ts';
import { addStrip, type StripState, type Trail } from './strip.ts';

/** A place on a slope that faces the plane. */
export interface SlopeMark extends Point {
  readonly crashes: boolean;
}

export interface FieldState extends StripState {
  /** The course as it is to be drawn: it need hold no more than is on screen. */
  readonly shown: RidgeCourse;
  readonly slopes: readonly SlopeMark[];
  /** Whether the trail ends in a crash. */
  readonly crashed: boolean;
  readonly cursor: Point;
  /** The place on an outline or a thing that is held, or that Fire would take hold of. */
  readonly grip?: Point;
}

const marks = baked(() => {
  const cursor = createBitmap(15, 15);
  sight(cursor, { x: 7, y: 7 }, 'w');
  const drawn = (...rows: string[]): Bitmap => outlined(sprite(rows), 'k');
  return {
    cursor: outlined(cursor, 'k'),
    grip: drawn('.ppp.', 'pqqqp', 'pqwqp', 'pqqqp', '.ppp.'),
    scrape: drawn('qq', 'pp'),
    crash: drawn('RR.RR', 'RRRRR', '.RwR.', 'RRRRR', 'RR.RR'),
    wreck: drawn('R..R..R', '.RRpRR.', '.RpwpR.', 'RpwwwpR', '.RpwpR.', '.RRpRR.', 'R..R..R'),
    flown: sprite(['ww.', 'LLk', '.kk']),
    low: drawn('.o.', 'ooo', '.o.'),
  };
});

/** Steps from one of a trail's dots to the next. */
const TRAIL_PITCH = 8;

/** A dot becomes a cross where the fuel was low. */
export function addTrail(host: Host): (trail: Trail, camera: Point) => void {
  const sprites = addWorldSprites(host, DEPTH.ghost);
  return (trail, camera) =>
    sprites(camera, (put) => {
      for (let i = 0; i < trail.length; i += TRAIL_PITCH) {
        const moment = trail[i] as Trail[number];
        if (moment.x >= camera.x && moment.x < camera.x + SCREEN)
          put(moment.fuel < FUEL.low ? marks().low : marks().flown, moment);
      }
    });
}

/** The game's views draw the fixtures of `blank`, a run that never steps, with the course put into it. */
export function addField(scene: Phaser.Scene, blank: ArcadeRidgeRun): (state: FieldState) => void {
  // With the plane so far back, no sign or boulder has given way to it.
  const run = { ...blank, plane: { x: -SCREEN, y: 0 } };
  const layer = addLayer(scene);
  const backdrop = addBackdrop(layer, run);
  const parts = [addWeather({ sky: layer, world: layer }), addFixtures(layer)];
  const [rock, trail, strip] = [addChangingRock(layer), addTrail(layer), addStrip(layer)];
  const sprites = addWorldSprites(layer, DEPTH.live);
  return (state) => {
    const { shown: course, slopes, faults, crashed, cursor, grip } = state;
    const camera = { x: state.camera, y: 0 };
    run.course = course;
    backdrop(run, camera.x);
    rock(course, camera.x);
    for (const part of parts) part(run, camera);
    trail(state.trail, camera);
    sprites(camera, (put) => {
      const end = state.trail.at(-1);
      put(framesOf(0)[0], course.start);
      for (const slope of slopes)
        if (slope.x >= camera.x && slope.x < camera.x + SCREEN)
          put(slope.crashes ? marks().crash : marks().scrape, slope);
      for (const fault of faults) put(props().warning, fault, 0, -12);
      if (crashed && end) put(marks().wreck, end);
      if (grip) put(marks().grip, grip);
      put(marks().cursor, cursor);
    });
    strip(state);
  };
}
