/** Draws the comets of both modes, and the marks that announce them in Arcade. */

import { baked } from '../../art/baked.ts';
import type { Bitmap } from '../../art/bitmap.ts';
import { classicDiscs } from '../../art/comets/classic.ts';
import { COMET_ART } from '../../art/comets/comets.ts';
import { podOf } from '../../art/comets/emblems.ts';
import { hasMark, mark, podFrame } from '../../art/comets/marks.ts';
import { line, ring } from '../../art/draw.ts';
import type { Ink } from '../../art/palette.ts';
import { contains, inset } from '../../art/panel.ts';
import type { Point } from '../../collision/index.ts';
import {
  type ArcadeCometsRun,
  CENTRE,
  CLASSIC,
  type ClassicComet,
  COMET,
  type Comet,
  type CometsRun,
  FINE,
  inField,
  KINDS,
  missOfComet,
  pointAt,
} from '../../game/comets/index.ts';
import { GRADES } from '../../game/grades.ts';
import { between } from '../../game/integers.ts';
import { SCREEN } from '../../game/run.ts';
import type { Host } from '../layers.ts';
import { DEPTH, look } from '../look.ts';
import { MARKS } from '../near-miss.ts';
import { addSprites, type PutSprite } from '../pictures.ts';
import { HUD_BOXES } from './hud.ts';
import { drawTail } from './tail.ts';

/** Steps of flight that a tail covers, and steps to a frame of a sprite. */
const TAIL_STEPS = 30;
const FRAME_STEPS = 5;

/** Pixels from the screen's edge to the middle of a mark. */
const MARK_INSET = 6;

const discs = baked(() => classicDiscs(CLASSIC.radius));
const framesOf = baked((art: keyof typeof COMET_ART) => COMET_ART[art].frames());
const markOf = baked(mark);
const offerPod = baked(podOf);
const brackets = baked(podFrame);

function artOf({ kind, passes }: Comet): keyof typeof COMET_ART {
  return kind === 'ice' && passes < KINDS.ice.passes ? 'cracked' : kind;
}

/** An arrowhead that points at the UFO, with its tip `ahead` pixels from `at`. */
export function drawChevron(live: Bitmap, at: Point, ahead: number, ink: Ink): void {
  const length = Math.hypot(CENTRE.x - at.x, CENTRE.y - at.y);
  const [dx, dy] = [(CENTRE.x - at.x) / length, (CENTRE.y - at.y) / length];
  const place = (along: number, across: number): Point => ({
    x: Math.round(at.x + dx * along - dy * across),
    y: Math.round(at.y + dy * along + dx * across),
  });
  for (const side of [-4, 4]) line(live, place(ahead, 0), place(ahead - 4, side), ink);
}

/** Where the line from the UFO to `at` comes to the border, or to the HUD where that is in the way. */
function placeOfMark({ x, y }: Point): Point {
  const [dx, dy] = [x - CENTRE.x, y - CENTRE.y];
  for (let reach = SCREEN / 2 - MARK_INSET; ; reach--) {
    const scale = reach / Math.max(Math.abs(dx), Math.abs(dy));
    const place = { x: CENTRE.x + Math.round(dx * scale), y: CENTRE.y + Math.round(dy * scale) };
    if (!HUD_BOXES.some((box) => contains(inset(box, -MARK_INSET), place))) return place;
  }
}

/** A halo says that a comet is now worth a near miss, and gains a line with each grade. */
function drawHalo(live: Bitmap, run: ArcadeCometsRun, comet: Comet): void {
  const grade = missOfComet(run, comet)?.grade;
  if (!grade) return;
  for (let i = 0; i <= GRADES.indexOf(grade); i++)
    ring(live, comet.at, KINDS[comet.kind].radius + 2 + i, MARKS[grade].ink);
}

export function addComets(host: Host): (run: CometsRun, live: Bitmap, xray: boolean) => void {
  const heads = addSprites(host, DEPTH.actors + 3);
  // Above the captions, so that no words can hide a warning.
  const marks = addSprites(host, DEPTH.hud + 2);

  function putClassic(put: PutSprite, { x, y, dx, dy, moves }: ClassicComet): void {
    for (let age = Math.min(moves, CLASSIC.tail - 1); age >= 0; age--) {
      put(discs()[CLASSIC.tail - 1 - age], x - age * dx, y - age * dy);
    }
  }

  function putComet(put: PutSprite, live: Bitmap, comet: Comet, time: number, xray: boolean): void {
    const { at, bearing, range, speed, curl, wait } = comet;
    const { inks } = COMET_ART[artOf(comet)];
    const { radius } = KINDS[comet.kind];
    const frames = framesOf(artOf(comet));
    if (comet.kind === 'pod' && !xray) put(brackets(), at.x, at.y);
    put(
      comet.offer ? offerPod(comet.offer) : frames[Math.floor(time / FRAME_STEPS) % frames.length],
      at.x,
      at.y,
    );
    if (wait > 0) {
      // A ring says that it cannot be burnt yet, and closes over the last steps of the wait.
      ring(live, at, radius + 3 + (Math.min(wait, COMET.warning) >> 2), inks[1] ?? inks[0], 2);
      drawChevron(live, at, radius + (comet.kind === 'pod' ? 16 : 9), inks[0]);
    } else if (comet.knock === 0 && !xray) {
      const end = pointAt(bearing - curl * TAIL_STEPS, range + speed * TAIL_STEPS + 2 * radius * FINE);
      // A dotted wake in place of a flame, so that no palette lets a pod pass for a comet.
      const wake = { x: between(at.x, end.x, 1, 2), y: between(at.y, end.y, 1, 2) };
      if (comet.kind === 'pod') line(live, end, wake, 'D', 3);
      else drawTail(live, { head: at, end, radius, inks }, time);
    }
  }

  function putMark(put: PutSprite, live: Bitmap, { kind, at, wait }: Comet, time: number): void {
    if (!hasMark(kind)) return;
    const place = placeOfMark(at);
    const [hot, warm = hot] = COMET_ART[kind].inks;
    put(markOf(kind), place.x, place.y);
    if (wait > 0) ring(live, place, 6 + (Math.min(wait, COMET.warning) >> 3), warm, 2);
    const march = (time >> 2) % 5;
    drawChevron(live, place, 14 + march, hot);
    drawChevron(live, place, 19 + march, warm);
  }

  return (run, live, xray) => {
    if (run.mode === 'classic') return heads((put) => putClassic(put, run.comet));
    const time = look.reducedMotion ? 0 : run.steps;
    // The comet that ended the run stays, to show what happened.
    const shown = run.comets.filter(({ passes }) => passes > 0 || run.lives === 0);
    heads((put) => {
      for (const comet of shown)
        if (comet.wait === 0 || inField(comet.at)) putComet(put, live, comet, time, xray);
    });
    if (!xray) for (const comet of shown) drawHalo(live, run, comet);
    marks((put) => {
      for (const comet of shown) if (!inField(comet.at)) putMark(put, live, comet, time);
    });
  };
}
