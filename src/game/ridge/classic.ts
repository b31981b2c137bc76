/** Classic Ridge: two points of the plane against one mountain. */

import { insidePolygon, type Point, point, polygon } from '../../collision/index.ts';
import { axis, Button } from '../buttons.ts';
import { clamp, divide } from '../integers.ts';
import { type Rules, type RunBase, startBase } from '../run.ts';
import type { Shape } from '../shapes.ts';

export const WORLD = { width: 500, height: 300 } as const;

// biome-ignore format: a table of x and y
const CORNERS = [
  [0, 300], [0, 260], [25, 240], [80, 165], [85, 160], [90, 165], [150, 250],
  [175, 282], [200, 282], [225, 250], [265, 125], [290, 120], [305, 125], [340, 250],
  [360, 250], [415, 170], [425, 178], [435, 170], [500, 280], [500, 300], [0, 300],
] as const;

export const MOUNTAIN = polygon(CORNERS.map(([x, y]) => point(x, y)));

/** Distances along the flight are kept in 32nds of a pixel. */
const FINE = 32;
/** In 32nds of a pixel a step. Left and Right change it by one each step. */
export const SPEED = { least: FINE / 2, first: FINE, most: 3 * FINE } as const;
const START = { x: 20, y: 60 } as const;

/** The plane's foremost and lowest points, from its centre. */
export const NOSE: Point = { x: 11, y: 0 };
export const WING_TIP: Point = { x: -1, y: 5 };
const HEADROOM = 6;

export interface ClassicRidgeRun extends RunBase<'ridge', 'classic'> {
  fineX: number;
  /** The plane's centre, in pixels. */
  plane: Point;
  speed: number;
  crashes: number;
  /** The point that was inside the mountain, on the step of a crash. */
  contact: Point | null;
}

function testedPoints({ x, y }: Point): Point[] {
  return [NOSE, WING_TIP].map((part) => ({ x: x + part.x, y: y + part.y }));
}

function atStart(): Pick<ClassicRidgeRun, 'fineX' | 'plane' | 'speed'> {
  return { fineX: START.x * FINE, plane: { ...START }, speed: SPEED.first };
}

export const CLASSIC_RIDGE: Rules<ClassicRidgeRun> = {
  create: ({ seed }) => ({ ...startBase('ridge', 'classic', seed), ...atStart(), crashes: 0, contact: null }),

  step(run, buttons, events) {
    run.speed = clamp(run.speed + axis(buttons, Button.Left, Button.Right), SPEED.least, SPEED.most);
    run.fineX += run.speed;
    if (run.fineX >= WORLD.width * FINE) {
      run.fineX -= WORLD.width * FINE;
      run.score += 1;
      events.push({ type: 'crossing' });
    }
    const y = clamp(run.plane.y + axis(buttons, Button.Up, Button.Down), HEADROOM, WORLD.height - HEADROOM);
    run.plane = { x: divide(run.fineX, FINE), y };

    const struck = testedPoints(run.plane).find((part) => insidePolygon(part, MOUNTAIN));
    run.contact = struck ?? null;
    if (!struck) return;
    run.crashes += 1;
    Object.assign(run, atStart());
    events.push({ type: 'crash', ...struck });
  },

  shapes: (run) => [
    { kind: 'polygon', role: 'hazard', polygon: MOUNTAIN, at: { x: 0, y: 0 } },
    ...testedPoints(run.plane).map((part): Shape => ({ kind: 'point', role: 'player', point: part })),
    ...(run.contact ? [{ kind: 'contact', point: run.contact } as const] : []),
  ],
};
