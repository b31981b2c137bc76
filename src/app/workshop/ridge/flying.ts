/** Flying through empty sky, and the commands that grow rock round the last such flight in another way. */

import {
  EMPTY_SKY,
  emptySkyRun,
  type Flown,
  firstFlight,
  type Moment,
  momentOf,
  stepInEmptySky,
  type Trail,
} from '../../../editing/ridge/flight.ts';
import { GAPS, GROWTHS, type Growth, grow } from '../../../editing/ridge/grow.ts';
import type { RidgeCourse } from '../../../game/index.ts';
import { clamp } from '../../../game/integers.ts';
import { FLIGHT } from '../../../game/ridge/index.ts';
import { SCREEN, STEPS_PER_SECOND } from '../../../game/run.ts';
import { addRunView, type RunView } from '../../../views/run-view.ts';
import { addTrail } from '../../../views/workshop/ridge/field.ts';
import { icons } from '../../../views/workshop/ridge/icons.ts';
import { addStrip } from '../../../views/workshop/ridge/strip.ts';
import { t } from '../../../words/index.ts';
import type { Desk, Performance, Tool } from '../stage-editor.ts';

const MOST_STEPS = 60 * STEPS_PER_SECOND;

export interface Flying {
  /** A new course's first flight. */
  begin(): Performance<RidgeCourse>;
  readonly commands: readonly Tool[];
}

/** `here` gives the place from which to fly again. `show` is told of each trail that rock has grown round. */
export function createFlying(
  desk: Desk<RidgeCourse>,
  here: () => Moment,
  show: (trail: Trail) => void,
): Flying {
  let growth: Growth = { rock: 'floor', gap: GAPS[2] };
  let last: Flown | undefined;

  /** A flight that grows more than a link can hold loses its last seconds. */
  function grownRound({ from, buttons }: Flown): RidgeCourse {
    for (let steps = buttons.length; steps > 0; steps -= 4 * STEPS_PER_SECOND) {
      const flown = { from, buttons: buttons.slice(0, steps) };
      const grown = grow(desk.course(), flown, growth);
      if (!grown || !desk.fits(grown.course)) continue;
      last = flown;
      show(grown.trail);
      return grown.course;
    }
    if (buttons.length > 0) desk.refuse(t('fault.full'));
    return desk.course();
  }

  function flight(from: Moment, flownOf: (buttons: readonly number[]) => Flown): Performance<RidgeCourse> {
    const run = emptySkyRun(desk.course(), from);
    const [buttons, trail]: [number[], Moment[]] = [[], []];
    let view: RunView | undefined;
    return {
      cue: t('ridgeEditor.cue'),
      tapFires: false,
      step(held) {
        view?.tick();
        const events = stepInEmptySky(run, held);
        view?.react(events);
        buttons.push(run.held);
        trail.push(momentOf(run));
        return !run.over && run.steps < MOST_STEPS;
      },
      addView(scene) {
        view = addRunView(scene, run, { hud: false });
        const [showTrail, strip, course] = [addTrail(scene), addStrip(scene), run.course ?? EMPTY_SKY];
        return () => {
          const camera = run.plane.x - FLIGHT.screenX;
          view?.draw(false);
          showTrail(trail, { x: camera, y: 0 });
          const extent = [from.x - FLIGHT.screenX, Math.max(from.x + 6 * SCREEN, camera + SCREEN)] as const;
          strip({ course, extent, trail, faults: [], camera });
        };
      },
      finish: () => grownRound(flownOf(buttons)),
    };
  }

  function flyAgain(): void {
    const from = here();
    desk.perform(flight(from, (buttons) => ({ from, buttons })));
  }

  /** A draft that has not been flown since it was opened is flown now. */
  function regrow(change: Partial<Growth>): void {
    growth = { ...growth, ...change };
    if (!last) flyAgain();
    else if (desk.edit(grownRound(last)))
      desk.tell(t('ridgeEditor.grown', { rock: t(`ridgeEditor.${growth.rock}`), gap: growth.gap }));
  }

  function widen(by: number): void {
    const place = (GAPS as readonly number[]).indexOf(growth.gap) + by;
    regrow({ gap: GAPS[clamp(place, 0, GAPS.length - 1)] });
  }

  const command = (id: 'fly' | 'tighter' | 'wider' | Growth['rock'], act: () => void): Tool => ({
    id,
    name: t(`ridgeEditor.${id}`),
    icon: icons()[id],
    act,
  });
  return {
    begin: () => flight({ ...EMPTY_SKY.start, fuel: EMPTY_SKY.fuel }, firstFlight),
    commands: [
      command('fly', flyAgain),
      ...GROWTHS.map((rock) => command(rock, () => regrow({ rock }))),
      command('tighter', () => widen(-1)),
      command('wider', () => widen(1)),
    ],
  };
}
