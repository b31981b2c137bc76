/** The debris, shock rings, scores, shake and hit-stop that follow each event in Comets. */

import { COMET_ART } from '../../art/comets/comets.ts';
import { ring } from '../../art/draw.ts';
import type { Ink } from '../../art/palette.ts';
import type { Point } from '../../collision/index.ts';
import type { CometsRun } from '../../game/comets/index.ts';
import { CENTRE } from '../../game/comets/index.ts';
import type { GameEvent } from '../../game/index.ts';
import { formatNumber, t } from '../../words/index.ts';
import type { Burst, Effects } from '../effects.ts';
import { look } from '../look.ts';
import type { RunPart } from '../stage-view.ts';

const SPARKS: Burst = { count: 10, inks: ['w', 'L', 'U', 'd'], speed: 1.6, life: 16 };
const DOCKED: Burst = { count: 20, inks: COMET_ART.pod.inks, speed: 1.2, life: 40, size: 2 };
const FIRE: Burst = { count: 36, inks: ['w', 'q', 'p', 'o', 'R', 'n', 'm'], speed: 2.6, life: 44, size: 3 };

/** A place for a score, further from the UFO than `at` and behind the laser, and so clear of both. */
function beyond(at: Point, { heading }: CometsRun, pixels = 14): Point {
  const [dx, dy] = [at.x - CENTRE.x, at.y - CENTRE.y];
  const scale = pixels / Math.hypot(dx, dy);
  // Scores rise as they age, so they start a little low.
  return {
    x: at.x + Math.round((dx + heading * dy) * scale),
    y: at.y + Math.round((dy - heading * dx) * scale) + 8,
  };
}

const BELOW_UFO: Point = { x: CENTRE.x, y: CENTRE.y + 44 };

/** A place for a razor's plate, above or below the ring on the razor's side. A cue or an offer keeps it above. */
function clearOfRing({ y }: Point, run: CometsRun): Point {
  const isTaken = run.mode === 'lesson' || (run.mode === 'arcade' && run.part === 'bargain');
  return { x: CENTRE.x, y: CENTRE.y + (y < CENTRE.y || isTaken ? -68 : 68) };
}

/** A place for a score above or below a boss's hull, whichever has the room. */
function besideHull({ x, y }: Point): Point {
  return { x, y: y < 64 ? y + 42 : y - 26 };
}

/** `isGraded` says that the step has a near miss, which shows a hit's points itself. */
export function reactTo(run: CometsRun, event: GameEvent, isGraded: boolean, effects: Effects): void {
  switch (event.type) {
    case 'kill': {
      const { kind, near, points } = event;
      const { inks } = COMET_ART[kind];
      effects.burst(event, { count: near ? 26 : 14, inks, speed: near ? 2.2 : 1.4, life: 32, size: 3 });
      if (points > 0 && !near) effects.popUp(beyond(event, run), formatNumber(points), '6');
      effects.hitStop(near ? 4 : 2);
      break;
    }
    case 'near-miss':
      effects.nearMiss(event, event.grade === 'razor' ? clearOfRing(event, run) : beyond(event, run, 26));
      break;
    case 'bargain-taken':
      effects.burst(event, { ...DOCKED, count: 40, speed: 2 });
      effects.popUp(BELOW_UFO, t(`bargain.${event.bargain}.name`), 'D');
      effects.hitStop(8);
      break;
    case 'mend':
      effects.burst(CENTRE, DOCKED);
      effects.popUp(BELOW_UFO, t('comets.mended'), 'D');
      break;
    case 'chip':
      effects.burst(event, { count: 12, inks: COMET_ART.ice.inks, speed: 1.8, life: 22, size: 2 });
      effects.hitStop(2);
      break;
    case 'split':
      effects.burst(event, { ...SPARKS, inks: COMET_ART.piece.inks, speed: 2.6 });
      break;
    case 'glance':
      effects.burst(event, SPARKS);
      break;
    case 'ufo-hit':
      effects.burst(event, FIRE);
      effects.shake(2, 18);
      effects.hitStop(8);
      break;
    case 'pod-docked':
      effects.burst(event, DOCKED);
      effects.popUp(beyond(event, run), formatNumber(event.points), 'D');
      break;
    case 'pod-burnt':
      effects.burst(event, { count: 16, inks: ['7', '6', '4', '2'], speed: 1.2, life: 36, size: 3 });
      if (run.mode !== 'classic' && run.part === 'wave') effects.popUp(event, t('comets.podLost'), 'R');
      break;
    case 'boss-hit':
      effects.burst(event, { ...FIRE, count: 18, life: 28 });
      if (!isGraded) effects.popUp(besideHull(event), formatNumber(event.points), 'w');
      effects.shake(1, 8);
      effects.hitStop(4);
      break;
    case 'boss-down':
      for (const { at } of (run.mode !== 'classic' && run.boss?.hulls) || []) {
        effects.burst(at, { ...FIRE, count: 90, speed: 4, life: 100, size: 5 });
      }
      effects.popUp(event, formatNumber(event.points), 'D');
      effects.shake(2, 40);
      effects.hitStop(20);
      break;
  }
}

/** Its first radius, the pixels that it grows a step, the steps that it lasts, and its inks as it ages. */
interface Shock {
  readonly radius: number;
  readonly speed: number;
  readonly life: number;
  readonly inks: readonly Ink[];
}

const KILL: Shock = { radius: 7, speed: 1, life: 10, inks: ['w', 'L', 'd'] };
const BOSS: Shock = { radius: 26, speed: 3, life: 50, inks: ['w', 'q', 'p', 'o', 'n'] };

/** The rings that spread from a far kill, and from a boss's death. */
export function createBlasts(): RunPart<CometsRun> {
  let blasts: { readonly at: Point; readonly began: number; readonly shock: Shock }[] = [];
  return {
    react({ steps }, events) {
      blasts = blasts.filter(({ began, shock }) => steps - began < shock.life);
      for (const event of events) {
        if (event.type === 'kill' && !event.near) blasts.push({ at: event, began: steps, shock: KILL });
        if (event.type === 'boss-down') blasts.push({ at: event, began: steps, shock: BOSS });
      }
    },
    draw({ steps }, live) {
      for (const { at, began, shock } of blasts) {
        const age = steps - began;
        const ink = shock.inks[Math.floor((shock.inks.length * age) / shock.life)] ?? 'w';
        const radius = shock.radius + (look.reducedMotion ? 0 : age * shock.speed);
        ring(live, at, radius, ink, age < shock.life / 2 ? 1 : 2);
        ring(live, at, radius - 3, ink, 3);
      }
    },
  };
}
