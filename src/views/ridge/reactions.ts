/** The debris, scores, shake and hit-stop that follow from each event in Ridge. */

import type { Terrain } from '../../art/ridge/terrain.ts';
import type { Point } from '../../collision/index.ts';
import type { GameEvent } from '../../game/index.ts';
import type { RidgeRun } from '../../game/ridge/index.ts';
import { formatNumber, t } from '../../words/index.ts';
import type { Burst, Effects, NearMiss } from '../effects.ts';
import { DASHBOARD_HEIGHT } from './dashboard.ts';
import { throwSparks, ZONE_REACH } from './skim.ts';
import { nearestRock } from './terrain.ts';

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

/** Sparks from a scrape fly back along the rock, and out from it along its `normal`. */
function scrapeSparks({ x, y }: Point, count: number): Burst {
  const length = Math.hypot(x, y) || 1;
  const drift = { x: (0.9 * x) / length - 0.9, y: (0.9 * y) / length };
  return { count, inks: ['w', 'q', 'p', 'o', 'R'], speed: 1.5, life: 26, size: 2, drift, gravity: 0.05 };
}

/** Rows from the plane up to a near miss's words. */
const WORDS_ABOVE = 32;

/** A near miss is marked on the rock, and named clear of the plane and its points. */
function markNearMiss({ plane }: RidgeRun, event: NearMiss, effects: Effects, terrain: Terrain): void {
  // The closest place of a long pass has scrolled away by its end.
  const rock = nearestRock(terrain, plane.x - event.x < ZONE_REACH ? event : plane, ZONE_REACH);
  const y = plane.y - WORDS_ABOVE > DASHBOARD_HEIGHT + 16 ? plane.y - WORDS_ABOVE : plane.y + 50;
  effects.nearMiss({ ...event, ...rock }, { x: plane.x + 24, y });
}

export function react(run: RidgeRun, event: GameEvent, effects: Effects, terrain: Terrain): void {
  const abovePlane = { x: run.plane.x + 24, y: run.plane.y - 10 };
  switch (event.type) {
    case 'crash':
      effects.burst(event, FIRE);
      effects.shake(2, 16);
      effects.hitStop(CRASH_STOP[run.mode === 'classic' ? 'classic' : 'arcade']);
      break;
    case 'skim':
      throwSparks(terrain, run.plane, event.closeness, effects);
      break;
    case 'near-miss':
      markNearMiss(run, event, effects, terrain);
      break;
    case 'scrape':
      effects.burst(event, scrapeSparks(event.normal, 26));
      effects.popUp({ x: run.plane.x + 12, y: run.plane.y - 14 }, t('ridge.scrape'), 'R');
      effects.shake(1, 8);
      break;
    case 'sparks':
      effects.burst(event, scrapeSparks(event.normal, 5));
      break;
    case 'ending':
      effects.burst(run.plane, { ...GLITTER, count: 60, speed: 2.6, life: 44, size: 3 });
      break;
    case 'crossing':
      effects.burst(run.plane, GLITTER);
      effects.popUp(abovePlane, '+1', 'q');
      break;
    case 'refuel':
      effects.burst(event, GLITTER);
      effects.popUp({ x: event.x + 24, y: event.y + 26 }, t('ridge.fuel'), 'D');
      break;
    case 'crate-delivered':
      effects.burst(event, { ...GLITTER, count: 28, inks: ['w', 'D', 'D', 'C'], drift: { x: 0, y: -0.8 } });
      effects.popUp({ x: event.x + 24, y: event.y + 26 }, formatNumber(event.points), 'D');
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
      if (event.points > 0)
        effects.popUp(
          abovePlane,
          event.hard ? t('ridge.hardLanding', { points: event.points }) : formatNumber(event.points),
          'q',
        );
      break;
  }
}
