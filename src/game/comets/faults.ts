/** What can be wrong with a Comets course that has the right form. */

import { COURSE_LIMITS, type CometsCourse, type Fault, lengthFaults } from '../course.ts';
import { WAVES } from './tuning.ts';
import { arrivalOf } from './waves.ts';

const LIMITS = COURSE_LIMITS.comets;

export function cometsFaults({ comets }: CometsCourse): Fault[] {
  const flights = comets.map((comet) => ({ ...comet, marked: arrivalOf(comet).at }));
  const countAt = (step: number): number =>
    flights.filter(({ marked, time }) => marked <= step && step <= time).length;
  const faults = flights.flatMap(({ kind, curl, marked }, i): Fault | [] => {
    const path = ['comets', i];
    if ((kind === 'curver') === (curl === 0)) return { code: 'bad-curl', path };
    if (marked < 0) return { code: 'too-early', path };
    return countAt(marked) > LIMITS.atOnce ? { code: 'too-dense', path } : [];
  });
  const length = Math.max(...comets.map(({ time }) => time)) + WAVES.rest;
  return [...lengthFaults(length, LIMITS.steps, ['comets']), ...faults];
}
