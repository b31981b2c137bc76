/** How a bot plays Comets: it looks, forecasts from what it saw, and means to reverse at the best moment. */

import { Button } from '../../game/buttons.ts';
import type { ArcadeCometsRun, Bargain } from '../../game/comets/index.ts';
import { divide } from '../../game/integers.ts';
import { createRandom } from '../../game/random.ts';
import { STEPS_PER_SECOND } from '../../game/run.ts';
import type { Bot } from '../bot.ts';
import { createEyes, createThumbs, type Limits, timingError } from '../limits.ts';
import { type Goal, type Moment, marksOf, strikeRange, sweep } from './forecast.ts';
import { BEAT, nextReversal } from './route.ts';
import { createSight, type Sight, type Target } from './sight.ts';

/** Steps after which it thinks again, even though nothing new has happened. */
const PATIENCE = 20;

function urgency(target: Target): number {
  return target.speed > 0 ? target.starts + divide(target.range - strikeRange(target), target.speed) : 0;
}

/** It spares the pods of the bargains that are `liked`, and burns the rest. */
export function createPlayer(
  seed: number,
  limits: Limits,
  goal: Goal,
  liked: readonly Bargain[] = [],
): Bot<ArcadeCometsRun> {
  const [eyes, thumbs, random] = [createEyes<Sight>(limits), createThumbs(limits), createRandom(seed)];
  const see = createSight(limits, random, liked);
  const gap = divide(STEPS_PER_SECOND, limits.changesPerSecond);
  const doubt = Math.max(1, limits.error);
  /** Its own steering since the sight that it is acting on, which a player feels rather than sees. */
  const steered: number[] = [];
  let [heading, now, pressedAt, thoughtAt, news] = [1, 0, -gap, -PATIENCE, ''];
  /** When it means to reverse, and when its thumb really will, once it is too late to think again. */
  let intended: number | undefined;
  let actual: number | undefined;

  function think(sight: Sight): void {
    const targets = [...sight.targets].sort((a, b) => urgency(a) - urgency(b)).slice(0, goal.attention);
    const moment: Moment = { time: 0, bearing: sight.bearing, heading, marks: marksOf(targets), value: 0 };
    const outlook = { targets, terms: sight.terms, goal, doubt };
    const hindsight = { ...outlook, doubt: 0 };
    for (const past of steered) sweep(Object.assign(moment, { heading: past }), 1, hindsight);
    const wait = Math.max(limits.error, pressedAt + gap - now);
    for (let i = 0; i < wait; i++) sweep(moment, 1, outlook);
    const reversal = nextReversal(moment, outlook, divide(gap + BEAT - 1, BEAT));
    intended = reversal === undefined ? undefined : now - steered.length + reversal;
    thoughtAt = now;
  }

  return (run) => {
    if (now === 0) heading = run.heading;
    now += 1;
    const sight = eyes(see(run));
    if (sight && actual === undefined) {
      const seen = sight.targets
        .map(({ kind, passes, from, hot }) => kind + passes + (from > 0) + hot)
        .join();
      if (seen !== news || thoughtAt <= pressedAt || now - thoughtAt >= PATIENCE) think(sight);
      news = seen;
      if (intended !== undefined && intended - now <= limits.error)
        actual = intended + timingError(random, limits);
    }
    const wanted = actual !== undefined && now >= actual ? -heading : heading;
    const held = thumbs(wanted > 0 ? Button.Right : Button.Left);
    if ((held === Button.Right ? 1 : -1) !== heading) {
      [heading, pressedAt, intended, actual] = [-heading, now, undefined, undefined];
    }
    if (steered.push(heading) > limits.delay) steered.shift();
    return held;
  };
}
