/** The debris, scores, shake and hit-stop with which Comets answers each event. */

import { COMET_ART } from '../../art/comets/comets.ts';
import type { Point } from '../../collision/index.ts';
import type { CometsRun } from '../../game/comets/index.ts';
import { CENTRE } from '../../game/comets/index.ts';
import type { GameEvent } from '../../game/index.ts';
import type { Burst, Effects } from '../effects.ts';
import { grouped } from '../text.ts';

const SPARKS: Burst = { count: 10, inks: ['w', 'L', 'U', 'd'], speed: 1.6, life: 16 };
const FIRE: Burst = { count: 36, inks: ['w', 'q', 'p', 'o', 'R', 'n', 'm'], speed: 2.6, life: 44, size: 3 };

/** A place for a score, further from the UFO than `at` and behind the laser, and so clear of both. */
function beyond(at: Point, { heading }: CometsRun): Point {
  const [dx, dy] = [at.x - CENTRE.x, at.y - CENTRE.y];
  const scale = 14 / Math.hypot(dx, dy);
  // Scores rise as they age, so they start a little low.
  return {
    x: at.x + Math.round((dx + heading * dy) * scale),
    y: at.y + Math.round((dy - heading * dx) * scale) + 8,
  };
}

/** A place for a score above or below a boss's hull, whichever has the room. */
function besideHull({ x, y }: Point): Point {
  return { x, y: y < 64 ? y + 42 : y - 26 };
}

export function answer(run: CometsRun, event: GameEvent, effects: Effects): void {
  switch (event.type) {
    case 'kill': {
      const { kind, near, double, points } = event;
      const { inks } = COMET_ART[kind];
      effects.burst(event, { count: near ? 26 : 14, inks, speed: near ? 2.2 : 1.4, life: 32, size: 3 });
      const ink = double ? 'D' : near ? 'w' : '6';
      if (points > 0) effects.popUp(beyond(event, run), `${grouped(points)}${double ? '!' : ''}`, ink);
      effects.hitStop(near ? 4 : 2);
      break;
    }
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
      effects.burst(event, { count: 20, inks: COMET_ART.pod.inks, speed: 1.2, life: 40, size: 2 });
      effects.popUp(beyond(event, run), grouped(event.points), 'D');
      break;
    case 'pod-burnt':
      effects.burst(event, { count: 16, inks: ['7', '6', '4', '2'], speed: 1.2, life: 36, size: 3 });
      effects.popUp(event, 'POD LOST', 'R');
      break;
    case 'boss-hit':
      effects.burst(event, { ...FIRE, count: 18, life: 28 });
      effects.popUp(besideHull(event), grouped(event.points), 'w');
      effects.shake(1, 8);
      effects.hitStop(4);
      break;
    case 'boss-down':
      for (const { at } of (run.mode !== 'classic' && run.boss?.hulls) || []) {
        effects.burst(at, { ...FIRE, count: 90, speed: 4, life: 100, size: 5 });
      }
      effects.popUp(event, grouped(event.points), 'D');
      effects.shake(2, 40);
      effects.hitStop(20);
      break;
  }
}
