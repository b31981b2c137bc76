/** What a bot reads off the Comets screen: each thing that the laser should meet or avoid, and how it moves. */

import {
  type ArcadeCometsRun,
  type Bargain,
  type Boss,
  CENTRE,
  COMET,
  type Comet,
  type CometKind,
  FIGHTS,
  FINE,
  inField,
  KINDS,
  MACE,
  PRISM,
  pointAt,
  type Terms,
  TWINS,
  UFO,
} from '../../game/comets/index.ts';
import { divide } from '../../game/integers.ts';
import type { Random } from '../../game/random.ts';
import { SCREEN } from '../../game/run.ts';
import { type Limits, misjudgement } from '../limits.ts';

/** Times count in steps from the moment of the sight; the other units are those of the rules. */
export interface Target {
  /** A `hull` is there to be hit, a `mirror` to be avoided, and an `offer` is a bargain that the bot does not want. */
  readonly kind: CometKind | 'hull' | 'mirror' | 'offer';
  readonly bearing: number;
  readonly curl: number;
  readonly range: number;
  /** Its speed, its speed in the ring, and the steps of flight after which it gets there. */
  readonly speed: number;
  readonly ringSpeed: number;
  readonly slows: number;
  readonly radius: number;
  /** When it starts to move, and from when until when the laser can touch it. */
  readonly starts: number;
  readonly from: number;
  readonly until: number;
  readonly passes: number;
  /** Range that each pass adds. */
  readonly knock: number;
  /** The laser is on it already, and must leave before it can pass again. */
  readonly hot: boolean;
}

export interface Sight {
  readonly bearing: number;
  readonly terms: Terms;
  readonly targets: readonly Target[];
}

/** By how much a thing's place is misjudged. */
type Misjudgement = Pick<Target, 'bearing' | 'range'>;

const FOREVER = 10_000;

/** The speed that a bot expects of a comet until it has seen one fly. */
const FIRST_GUESS = 190;
const KNOWN_SPEEDS: Partial<Record<CometKind, number>> = { pod: COMET.podSpeed, piece: COMET.pieceSpeed };

/** A range well outside the ring, in which a bargain can slow a comet. */
const FAR_OUT = 60;

/** Half the width of the lit hull, as seen from the UFO. */
function hullRadius({ kind, hulls, lit, range }: Boss): number {
  const { x, y } = hulls[lit]?.at ?? CENTRE;
  const sides = FIGHTS[kind].hull.points.map(
    (corner) => corner.x * (y - CENTRE.y) - corner.y * (x - CENTRE.x),
  );
  return 1 + divide((Math.max(...sides) - Math.min(...sides)) * FINE, 2 * range);
}

/** The range at which a bearing leaves the screen. */
function borderAt(bearing: number): number {
  const { x, y } = pointAt(bearing, SCREEN * FINE);
  return divide(SCREEN * SCREEN * FINE, 2 * Math.max(Math.abs(x - CENTRE.x), Math.abs(y - CENTRE.y)));
}

/** A guess at the pixels that a comet lies beyond its mark: it waits just out of sight, or is on its way in. */
function depthOf({ kind, wait }: Comet): number {
  return wait > 0 ? KINDS[kind].radius + 1 : divide(KINDS[kind].radius, 2);
}

const isFlying = ({ at, wait }: Comet): boolean => wait === 0 && inField(at);

/**
 * A mark shows a comet's kind and bearing, and its ring counts down the wait. Range shows only on the screen, and
 * speed and curl only in flight there. Until then the bot goes by its `guess`.
 */
function seeComet(
  comet: Comet,
  kind: Target['kind'],
  guess: number,
  error: Misjudgement,
  terms: Terms,
): Target {
  const { bearing, wait, passes } = comet;
  const shown = inField(comet.at);
  const { speed, curl } = isFlying(comet) ? comet : { speed: guess, curl: 0 };
  const range = shown
    ? comet.range + comet.knock * FINE + error.range
    : borderAt(bearing) + depthOf(comet) * FINE;
  const toRing = Math.max(0, range - (UFO.radius + terms.ring + KINDS[comet.kind].radius) * FINE);
  return {
    kind,
    bearing: bearing + error.bearing,
    curl,
    range,
    speed,
    ringSpeed: Math.min(speed, terms.ringSpeed),
    slows: divide(toRing, speed || 1),
    radius: KINDS[comet.kind].radius,
    starts: wait,
    from: wait + (shown ? 0 : divide((depthOf(comet) + 2) * FINE, speed)),
    until: FOREVER,
    passes,
    knock: COMET.knock * FINE,
    hot: comet.pass === 'on',
  };
}

function seeBoss(boss: Boss, error: Misjudgement): Target[] {
  if (boss.phase === 'roam') return [];
  const opens = boss.phase === 'guard' ? boss.timer : 0;
  const hull: Target = {
    kind: 'hull',
    bearing: (FIGHTS[boss.kind].bearings(boss)[boss.lit] ?? boss.bearing) + error.bearing,
    curl: 0,
    range: boss.range + boss.knock * FINE + error.range,
    speed: 0,
    ringSpeed: 0,
    slows: FOREVER,
    radius: hullRadius(boss),
    starts: opens,
    from: opens,
    until: FOREVER,
    passes: 1,
    knock: 0,
    hot: boss.phase === 'open' && boss.hulls[boss.lit]?.pass === 'on',
  };
  if (boss.kind === 'twins') return [{ ...hull, curl: TWINS.drift }];
  if (boss.kind === 'mace') {
    return [
      {
        ...hull,
        speed: boss.speed,
        ringSpeed: boss.speed,
        passes: Math.min(boss.passes, boss.health),
        knock: MACE.knock * FINE,
      },
    ];
  }
  if (boss.phase === 'open') return [{ ...hull, until: boss.timer }];
  const hardens = Math.max(0, boss.timer - boss.span + PRISM.mercy);
  return [
    { ...hull, until: opens + PRISM.open },
    { ...hull, kind: 'mirror', from: hardens, until: opens },
  ];
}

/** Returns a bot's eyes. They misjudge each thing's place by an error of its own, which lasts as long as it does. */
export function createSight(
  { blur }: Limits,
  random: Random,
  liked: readonly Bargain[],
): (run: ArcadeCometsRun) => Sight {
  const errors = new WeakMap<object, Misjudgement>();
  let usualSpeed = FIRST_GUESS;

  function errorOf(thing: object): Misjudgement {
    const error = errors.get(thing) ?? {
      bearing: Math.round(10 * blur.bearing * misjudgement(random)),
      range: Math.round(FINE * blur.height * misjudgement(random)),
    };
    errors.set(thing, error);
    return error;
  }

  return ({ bearing, terms, comets, boss }) => {
    const targets: Target[] = [];
    for (const comet of comets) {
      if (comet.passes === 0) continue;
      const known = KNOWN_SPEEDS[comet.kind];
      if (!known && isFlying(comet) && comet.range > FAR_OUT * FINE) usualSpeed = comet.speed || usualSpeed;
      const kind = comet.offer && !liked.includes(comet.offer) ? 'offer' : comet.kind;
      targets.push(seeComet(comet, kind, known ?? usualSpeed, errorOf(comet), terms));
    }
    if (boss) targets.push(...seeBoss(boss, errorOf(boss.hulls[boss.lit] ?? boss)));
    return { bearing, terms, targets };
  };
}
