/**
 * Writes each wave from the seed and its number. A wave is laid out as a route for the laser: it can meet
 * each comet inside the ring and reach the next with time to spare, and never has to cross a pod.
 */

import { clamp, divide, wrap } from '../integers.ts';
import { chance, createRandom, pick, type Random, roll } from '../random.ts';
import { HALF_TURN, pointAt, QUARTER_TURN, TURN } from './bearing.ts';
import type { CometKind } from './events.ts';
import { inField } from './field.ts';
import type { ArcadeCometsRun, Arrival } from './state.ts';
import { COMET, FINE, KINDS, LASER, paceOf, speedOf, WAVES } from './tuning.ts';

/** A stop on the laser's route: where it can stand, and when. */
interface Stop {
  readonly bearing: number;
  readonly time: number;
}

/** A gap so long that the screen clears first, whereupon the clock leaps over the rest of it. */
const ALONE = 900;

const MIXED_KINDS = ['ice', 'splitter', 'curver'] as const;

export function isBossWave(section: number): boolean {
  return (section + 1) % WAVES.bossEvery === 0;
}

/** The kind that this wave is the first to send. */
export function debutOf(section: number): CometKind | undefined {
  return (['plain', ...MIXED_KINDS, 'pod'] as const).find((kind) => WAVES.debut[kind] === section);
}

/** Steps that the first comet of a kind waits at its mark, so that it is well seen before the laser comes round. */
export function debutDelay({ bearing, heading }: ArcadeCometsRun, newcomer: Arrival): number {
  const [soonest, latest] = WAVES.debutFlight;
  const lead = wrap(heading * (newcomer.bearing - bearing) - COMET.warning * LASER.speed, HALF_TURN);
  const least = soonest * (LASER.speed - heading * newcomer.curl) + WAVES.edge;
  const most = latest * LASER.speed;
  return lead >= least && lead <= most ? 0 : divide(wrap(lead - most, HALF_TURN), LASER.speed);
}

/** Flies a comet backward from where the laser meets it, to find where and when it must start. */
function arrivalFor(kind: CometKind, stop: Stop, speed: number, curl: number): Arrival {
  let [bearing, range, at] = [stop.bearing, WAVES.meetAt * FINE, stop.time - COMET.warning];
  while (inField(pointAt(bearing, range), KINDS[kind].radius)) {
    [bearing, range, at] = [bearing - curl, range + speed, at - 1];
  }
  return { kind, bearing, range, speed, curl, at };
}

/** A pod that comes into view as the laser leaves `stop`, square to it, and the time by which it has docked. */
function podAfter(stop: Stop, random: Random): { readonly pod: Arrival; readonly docked: number } {
  const bearing = stop.bearing + pick(random, [QUARTER_TURN, -QUARTER_TURN]);
  const pod = arrivalFor('pod', { bearing, time: 0 }, COMET.podSpeed, 0);
  return { pod: { ...pod, at: stop.time - COMET.warning }, docked: stop.time + divide(pod.range, pod.speed) };
}

function rollKind(random: Random, section: number): CometKind {
  if (section === WAVES.debut.ice) return 'ice';
  let left = roll(random, 0, 99);
  for (const kind of MIXED_KINDS) {
    left -= WAVES.share[kind];
    if (left < 0) return section >= WAVES.debut[kind] ? kind : 'plain';
  }
  return 'plain';
}

/** One comet, or an opposed pair that both ends of the laser meet at once. */
function arrivalsFor(kind: CometKind, stop: Stop, section: number, random: Random): Arrival[] {
  const curl = kind === 'curver' ? pick(random, [COMET.curl, -COMET.curl]) : 0;
  const mayPair = kind === 'plain' || (kind === 'ice' && section > WAVES.debut.ice);
  const ends = mayPair && chance(random, WAVES.pairs) ? [0, HALF_TURN] : [pick(random, [0, HALF_TURN])];
  const speed = speedOf(kind, section);
  return ends.map((end) => arrivalFor(kind, { ...stop, bearing: stop.bearing + end }, speed, curl));
}

/** The wave's comets in the order of their warnings. A boss's wave has none. */
export function writeWave(seed: number, section: number): Arrival[] {
  if (isBossWave(section)) return [];
  const random = createRandom(seed, section);
  const { spacing, stretch } = paceOf(section);
  const reach = Math.min(QUARTER_TURN, (spacing - WAVES.spare) * LASER.speed);
  const length = WAVES.openingLengths[section] ?? WAVES.length;
  const arrivals: Arrival[] = [];
  let stop: Stop = { bearing: roll(random, 0, TURN - 1), time: -ALONE };

  const debut = debutOf(section);
  if (debut === 'pod') arrivals.push(podAfter(stop, random).pod);
  else if (debut) arrivals.push(...arrivalsFor(debut, stop, section, random).slice(0, 1));

  let podTime = !debut && section % WAVES.podEvery === WAVES.debut.pod ? roll(random, 0, length / 2) : length;
  let lane: Stop = { bearing: 0, time: -ALONE };
  let heading = 1;
  for (let time = 0; time < length; time += spacing) {
    if (chance(random, WAVES.reversals)) heading = -heading;
    let bearing = stop.bearing + heading * roll(random, divide(reach * stretch, 100), reach);
    if (time <= lane.time) {
      bearing = clamp(bearing, lane.bearing - WAVES.podLane, lane.bearing + WAVES.podLane);
    }
    stop = { bearing, time };
    const kind = rollKind(random, section);
    arrivals.push(...arrivalsFor(kind, { bearing: bearing + heading * WAVES.edge, time }, section, random));
    if (time >= podTime) {
      const { pod, docked } = podAfter(stop, random);
      arrivals.push(pod);
      [lane, podTime] = [{ bearing, time: docked + spacing }, length];
    }
    if (kind === 'ice' || kind === 'splitter') time += WAVES.extra;
  }
  return arrivals.sort((a, b) => a.at - b.at);
}
