/** What a bot reads off the Comets screen: each thing that the laser should meet or avoid, and how it moves. */

import type { ArcadeCometsRun, Boss, Comet, CometKind } from '../../game/comets/index.ts';
import {
  BOSS,
  CENTRE,
  COMET,
  FIGHTS,
  FINE,
  inField,
  KINDS,
  MACE,
  PRISM,
  pointAt,
  speedOf,
  TWINS,
} from '../../game/comets/index.ts';
import { divide } from '../../game/integers.ts';
import { SCREEN } from '../../game/run.ts';

/** Times count in steps from the moment of the sight; the other units are those of the rules. */
export interface Target {
  /** A `hull` is there to be hit, and a `mirror` to be avoided. */
  readonly kind: CometKind | 'hull' | 'mirror';
  readonly bearing: number;
  readonly curl: number;
  readonly range: number;
  readonly speed: number;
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
  readonly targets: readonly Target[];
}

const FOREVER = 10_000;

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
function depthOf({ kind, wait, passes }: Comet): number {
  if (passes < KINDS[kind].passes) return divide(COMET.knock, 2);
  return wait > 0 ? KINDS[kind].radius + 1 : divide(KINDS[kind].radius, 2);
}

/**
 * A mark shows a comet's kind and bearing, and its ring counts down the wait. Range shows only on the screen, and
 * speed and curl only in flight there. Until then the bot goes by the wave's pace, as a practised player does.
 */
function seeComet(comet: Comet, section: number): Target {
  const { kind, bearing, wait, passes } = comet;
  const shown = inField(comet.at);
  const { speed, curl } = shown && wait === 0 ? comet : { speed: speedOf(kind, section), curl: 0 };
  return {
    kind,
    bearing,
    curl,
    range: shown ? comet.range + comet.knock * FINE : borderAt(bearing) + depthOf(comet) * FINE,
    speed,
    radius: KINDS[kind].radius,
    starts: wait,
    from: wait + (shown ? 0 : divide((depthOf(comet) + 2) * FINE, speed)),
    until: FOREVER,
    passes,
    knock: COMET.knock * FINE,
    hot: comet.pass === 'on',
  };
}

function seeBoss(boss: Boss, section: number): Target[] {
  if (boss.phase === 'roam') return [];
  const opens = boss.phase === 'guard' ? boss.timer : 0;
  const hull: Target = {
    kind: 'hull',
    bearing: FIGHTS[boss.kind].bearings(boss)[boss.lit] ?? boss.bearing,
    curl: 0,
    range: boss.range + boss.knock * FINE,
    speed: 0,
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
    const passes = Math.min(boss.passes, boss.health);
    return [{ ...hull, speed: BOSS.speed(section), passes, knock: MACE.knock * FINE }];
  }
  if (boss.phase === 'open') return [{ ...hull, until: boss.timer }];
  const hardens = Math.max(0, boss.timer - PRISM.guard + PRISM.mercy);
  return [
    { ...hull, until: opens + PRISM.open },
    { ...hull, kind: 'mirror', from: hardens, until: opens },
  ];
}

export function see({ bearing, comets, boss, section }: ArcadeCometsRun): Sight {
  const targets = comets.filter((comet) => comet.passes > 0).map((comet) => seeComet(comet, section));
  return { bearing, targets: boss ? [...targets, ...seeBoss(boss, section)] : targets };
}
