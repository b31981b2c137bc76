/** A pilot: it sees the screen late, works out where the plane is by now, and presses a little off time. */

import type { Point } from '../../collision/index.ts';
import { Button } from '../../game/buttons.ts';
import { createRandom } from '../../game/random.ts';
import type { ArcadeRidgeRun } from '../../game/ridge/index.ts';
import {
  CRATES,
  campsNear,
  cansNear,
  FINE,
  FLIGHT,
  type Flight,
  fly,
  LANDING,
  pixelOf,
  REACH,
  sectionOf,
} from '../../game/ridge/index.ts';
import { SCREEN, STEPS_PER_SECOND } from '../../game/run.ts';
import type { Bot } from '../bot.ts';
import { createEyes, createThumbs, type Limits, misjudgement, timingError } from '../limits.ts';
import { type Clearance, createClearance } from './clearance.ts';
import { chooseDirection, PATIENCE, type Style } from './route.ts';

/** Pixels over the runway at which a pilot stops diving. */
const FLARE = 4;
/** The share of a misjudged height that is still there a step later. */
const LINGERS = 0.97;

/** A copy of all that moves on screen, with the plane `misjudged` pixels too low. */
function look(run: ArcadeRidgeRun, misjudged: number): ArcadeRidgeRun {
  const flight = { ...run.flight, fineY: run.flight.fineY + Math.round(misjudged * FINE) };
  const boulders = run.boulders.map((boulder) => ({ ...boulder }));
  return { ...run, flight, boulders, taken: [...run.taken], served: [...run.served] };
}

/** The plane that was seen, flown on with the buttons held since. */
function project(clearance: Clearance, seen: ArcadeRidgeRun, buttons: readonly number[]): Flight {
  const flight = { ...seen.flight };
  buttons.forEach((held, i) => {
    fly(flight, held, seen.fuel > i, clearance(pixelOf(flight).x).wind);
  });
  return flight;
}

/** Whether a crate let go now would come down on `camp`, with no rock in its way. */
function wouldHit(clearance: Clearance, flight: Flight, camp: Point): boolean {
  const { x, y } = pixelOf(flight);
  const drop = Math.max(0, camp.y - CRATES.campHeight - y) * FINE;
  const dive = Math.max(0, flight.descent) + CRATES.toss;
  const steps = (Math.sqrt(dive * dive + 2 * drop * CRATES.gravity) - dive) / CRATES.gravity;
  const lands = x + (flight.speed * steps) / FINE;
  return (
    Math.abs(lands - camp.x) < CRATES.campWidth / 3 && clearance(x).aloft.every(({ bottom }) => bottom < y)
  );
}

/** Holds the height until a dive would meet the runway at its mark, and eases off just above it. */
function land(clearance: Clearance, flight: Flight, airfield: number): number {
  const { x, y } = pixelOf(flight);
  if (clearance(x).floor - y <= FLARE && flight.descent > LANDING.gentle / 2) return 0;
  const diveLength = ((clearance(x).floor - y + 4) * flight.speed) / FLIGHT.climb;
  return x + diveLength >= airfield + LANDING.mark ? Button.Down : 0;
}

function decide(
  clearance: Clearance,
  style: Style,
  seen: ArcadeRidgeRun,
  since: number[],
  leg: number,
): number {
  const held = since.at(-1) ?? seen.held;
  const flight = project(clearance, seen, since);
  if (sectionOf(seen, seen.section).runway && !seen.cleared) return land(clearance, flight, seen.finish);

  const edge = seen.plane.x - FLIGHT.screenX + SCREEN - 1 - REACH.x;
  const screen = [edge - SCREEN / 2, SCREEN / 2] as const;
  const cans = cansNear(seen, ...screen).filter(({ x }) => x <= edge && x * FINE > flight.fineX);
  const age = since.length;
  const outlook = { clearance, edge, flight, age, fuel: seen.fuel - age, cans, boulders: seen.boulders };

  const justDropped = seen.dropped.length > 0 || since.some((buttons) => buttons & Button.Fire);
  const drops = !justDropped && campsNear(seen, ...screen).some((camp) => wouldHit(clearance, flight, camp));
  // A press of Fire is a change too, so the direction that goes with it must last a whole leg.
  const direction = chooseDirection(outlook, style, held & ~Button.Fire, leg, !drops);
  if (drops) return direction | Button.Fire;
  // Letting go of Fire would use up a change, so it waits for the next one.
  return direction === (held & ~Button.Fire) ? held : direction;
}

export function createPilot(style: Style, seed: number, limits: Limits): Bot<ArcadeRidgeRun> {
  const random = createRandom(seed);
  const eyes = createEyes<ArcadeRidgeRun>(limits);
  const thumbs = createThumbs(limits);
  const leg = Math.trunc(STEPS_PER_SECOND / limits.changesPerSecond);
  // What it meant to hold in each step since its sight. It aims `error` steps ahead, so that a press can
  // come early as well as late, and learns how far off one was only by seeing the plane.
  const since: number[] = Array(limits.delay + limits.error).fill(0);
  const presses: { readonly buttons: number; readonly step: number }[] = [];
  let clearance: Clearance | undefined;
  let [meant, wanted, thinksAt, misjudged] = [0, 0, 0, 0];

  return (run) => {
    clearance ??= createClearance(run);
    // The error wanders, and its standard deviation settles at `blur.height`.
    misjudged = LINGERS * misjudged + Math.sqrt(1 - LINGERS ** 2) * limits.blur.height * misjudgement(random);
    const seen = eyes(look(run, misjudged));
    if (run.steps >= thinksAt) {
      const buttons = seen?.phase === 'flying' ? decide(clearance, style, seen, since, leg) : 0;
      thinksAt = run.steps + (buttons === meant ? PATIENCE : leg);
      if (buttons !== meant)
        presses.push({ buttons, step: run.steps + limits.error + timingError(random, limits) });
      meant = buttons;
    }
    since.push(meant);
    since.shift();
    if (presses[0] && run.steps >= presses[0].step) wanted = presses.shift()?.buttons ?? 0;
    return thumbs(wanted);
  };
}
