/** What X-ray shows of an Arcade run: the shapes of the last step, from the functions that tested them. */

import { SCREEN } from '../run.ts';
import type { Shape } from '../shapes.ts';
import { CAMP, campsNear } from './crates.ts';
import { pixelOf } from './flight.ts';
import { cansNear } from './fuel.ts';
import { hullOf, rocksNear } from './rock.ts';
import type { ArcadeRidgeRun } from './state.ts';
import { CRATES, FLIGHT } from './tuning.ts';

export function arcadeShapes(run: ArcadeRidgeRun): Shape[] {
  const screen = [run.plane.x - FLIGHT.screenX + SCREEN / 2, SCREEN / 2 + CRATES.campWidth] as const;
  return [
    ...rocksNear(run, ...screen).map((rock): Shape => ({ kind: 'polygon', role: 'hazard', ...rock })),
    ...campsNear(run, ...screen).map((at): Shape => ({ kind: 'polygon', role: 'bonus', polygon: CAMP, at })),
    ...cansNear(run, ...screen).map((circle): Shape => ({ kind: 'circle', role: 'bonus', circle })),
    ...run.dropped.map((crate): Shape => {
      const circle = { ...pixelOf(crate), radius: CRATES.radius };
      return { kind: 'circle', role: 'weapon', circle, from: crate.from };
    }),
    { kind: 'polygon', role: 'player', ...hullOf(run) },
    ...(run.contact ? [{ kind: 'contact', point: run.contact } as const] : []),
  ];
}
