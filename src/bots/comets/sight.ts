/** What a bot reads off the Comets screen: each thing that the laser should meet or avoid, and how it moves. */

import { FIGHTS } from '../../game/comets/bosses/index.ts';
import type { CometKind } from '../../game/comets/events.ts';
import { CENTRE, inField } from '../../game/comets/field.ts';
import type { ArcadeCometsRun, Boss, Comet } from '../../game/comets/state.ts';
import { BOSS, COMET, FINE, KINDS, MACE, PRISM, TWINS } from '../../game/comets/tuning.ts';
import { divide } from '../../game/integers.ts';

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

function seeComet(comet: Comet): Target {
  const { kind, bearing, speed, wait, passes } = comet;
  const { radius } = KINDS[kind];
  return {
    kind,
    bearing,
    // A mark shows where a comet will come and of what kind, but not which way it will curve.
    curl: wait > 0 ? 0 : comet.curl,
    range: comet.range + comet.knock * FINE,
    speed,
    radius,
    starts: wait,
    from: wait + (inField(comet.at) ? 0 : divide((radius + 2) * FINE, speed)),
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
  const targets = comets.filter((comet) => comet.passes > 0).map(seeComet);
  return { bearing, targets: boss ? [...targets, ...seeBoss(boss, section)] : targets };
}
