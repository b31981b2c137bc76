/** The debris, scores, shake and hit-stop with which Ridge answers each event. */

import type { GameEvent } from '../../game/index.ts';
import type { RidgeRun } from '../../game/ridge/index.ts';
import type { Burst, Effects } from '../effects.ts';
import { grouped } from '../text.ts';

const FIRE: Burst = {
  count: 44,
  inks: ['w', 'q', 'p', 'o', 'R', 'n', 'm'],
  speed: 2.4,
  life: 50,
  size: 3,
  gravity: 0.04,
};
const DUST: Burst = {
  count: 14,
  inks: ['7', '6', '5', '4'],
  speed: 0.9,
  life: 28,
  size: 3,
  drift: { x: 0, y: -0.4 },
};
const GLITTER: Burst = { count: 16, inks: ['w', 'q', 'p', 'o'], speed: 1.4, life: 26, size: 2 };

/** Steps for which a crash holds the clock. Classic's plane is back at once, so its whole wreck plays in them. */
const CRASH_STOP = { arcade: 5, classic: 40 } as const;

export function answer(run: RidgeRun, event: GameEvent, effects: Effects): void {
  const abovePlane = { x: run.plane.x + 24, y: run.plane.y - 10 };
  switch (event.type) {
    case 'crash':
      effects.burst(event, FIRE);
      effects.shake(2, 16);
      effects.hitStop(CRASH_STOP[run.mode === 'classic' ? 'classic' : 'arcade']);
      break;
    case 'crossing':
      effects.burst(run.plane, GLITTER);
      effects.popUp(abovePlane, '+1', 'q');
      break;
    case 'multiplier':
      // Behind the plane's nose, so that it hides nothing of the way ahead.
      if (event.rose) effects.popUp({ ...abovePlane, x: run.plane.x }, `×${event.level}`, 'q');
      break;
    case 'refuel':
      effects.burst(event, GLITTER);
      effects.popUp({ x: event.x + 24, y: event.y + 26 }, 'FUEL', 'p');
      break;
    case 'crate-delivered':
      effects.burst(event, { ...GLITTER, count: 28, inks: ['w', 'D', 'D', 'C'], drift: { x: 0, y: -0.8 } });
      effects.popUp({ x: event.x + 24, y: event.y + 26 }, grouped(event.points), 'D');
      break;
    case 'crate-lost':
      effects.burst(event, { ...DUST, inks: ['q', 'p', 'o', 'n'], size: 2, gravity: 0.05 });
      break;
    case 'rock-loose':
      effects.burst(event, { ...DUST, size: 2, drift: { x: 0, y: 0.3 }, gravity: 0.05 });
      break;
    case 'rock-landed':
      effects.burst(event, DUST);
      effects.shake(1, 8);
      break;
    case 'touchdown':
      effects.burst({ x: event.x, y: event.y + 5 }, DUST);
      effects.popUp(abovePlane, grouped(event.points), 'q');
      break;
  }
}
