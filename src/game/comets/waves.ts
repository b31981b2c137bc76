/**
 * Writes each wave of Arcade from the seed and its number. A wave is laid out as a route for the laser: it can meet
 * each comet inside the ring and reach the next with time to spare, and never has to cross a pod.
 */

import type { CourseComet } from '../course.ts';
import type { Bargain, CometKind } from '../events.ts';
import { clamp, divide } from '../integers.ts';
import { chance, createRandom, pick, type Random, roll } from '../random.ts';
import { LIVES } from '../run.ts';
import { BARGAIN_IDS } from './bargains.ts';
import { HALF_TURN, inField, pointAt, QUARTER_TURN, TURN } from './field.ts';
import type { Arrival, Wave } from './state.ts';
import { BOSS, COMET, FINE, FIRST_WAVE, KINDS, LASER, paceOf, WAVES } from './tuning.ts';

/** Where a comet is due, or where the laser can stand, and when. */
interface Stop {
  readonly bearing: number;
  readonly time: number;
}

export const BOSS_ORDER = ['mace', 'prism', 'twins'] as const;

const MIXED_KINDS = ['ice', 'splitter', 'curver'] as const;

/** The stream of the seed that shuffles the bargains. No wave has this number. */
const BARGAIN_STREAM = -1;

export function isBossWave(section: number): boolean {
  return (section + 1) % WAVES.bossEvery === 0;
}

/** Flies a comet backward from where it is due, to find where and when it must start. */
function arrivalFor(kind: CometKind, due: Stop, speed: number, curl = 0): Arrival {
  let [bearing, range, at] = [due.bearing, WAVES.meetAt * FINE, due.time - COMET.warning];
  while (inField(pointAt(bearing, range), KINDS[kind].radius)) {
    [bearing, range, at] = [bearing - curl, range + speed, at - 1];
  }
  return { kind, bearing, range, speed, curl, wait: COMET.warning, at };
}

/** Where and when a written course's comet must start. */
export function arrivalOf(comet: CourseComet): Arrival {
  return arrivalFor(comet.kind, comet, comet.speed, comet.curl);
}

/** The step by which a comet has flown to `range`. */
function timeAt(range: number, arrival: Arrival): number {
  return arrival.at + arrival.wait + divide(arrival.range - range * FINE, arrival.speed);
}

export function dueOf(arrival: Arrival): Stop {
  const time = timeAt(WAVES.meetAt, arrival);
  return { bearing: arrival.bearing + arrival.curl * (time - arrival.at - arrival.wait), time };
}

/** Puts arrivals in order, and moves them all so that none starts before the wave does. */
export function waveFrom(unsorted: readonly Arrival[]): Wave {
  const early = Math.min(0, ...unsorted.map(({ at }) => at));
  const arrivals = unsorted.map((each) => ({ ...each, at: each.at - early })).sort((a, b) => a.at - b.at);
  return { arrivals, length: Math.max(...arrivals.map((each) => dueOf(each).time)) + WAVES.rest };
}

function rollKind(random: Random, section: number): CometKind {
  let left = roll(random, 0, 99);
  for (const kind of MIXED_KINDS) {
    left -= WAVES.share[kind];
    if (left < 0) return section >= WAVES.debut[kind] ? kind : 'plain';
  }
  return 'plain';
}

function rollCurl(random: Random, kind: CometKind): number {
  return kind === 'curver' ? pick(random, [COMET.curl, -COMET.curl]) : 0;
}

/** One comet, or an opposed pair that both ends of the laser meet at once. */
function arrivalsFor(kind: CometKind, due: Stop, speed: number, random: Random): Arrival[] {
  const curl = rollCurl(random, kind);
  const paired = (kind === 'plain' || kind === 'ice') && chance(random, WAVES.pairs);
  const ends = paired ? [0, HALF_TURN] : [pick(random, [0, HALF_TURN])];
  return ends.map((end) => arrivalFor(kind, { ...due, bearing: due.bearing + end }, speed, curl));
}

/**
 * A laser that is left alone meets the first comet inside the ring. Then one for each shield comes into view
 * just behind that laser, and strikes before it is round again. So the wave cannot be won without a reversal.
 */
function firstWave(random: Random): Wave {
  const { speed } = paceOf(0);
  const halfTurn = divide(HALF_TURN, LASER.speed);
  const gift = { bearing: WAVES.lead * LASER.speed + WAVES.edge, time: WAVES.lead };
  const arrivals = arrivalsFor('plain', gift, speed, random).slice(0, 1);
  for (let i = 1; i <= LIVES; i++) {
    const bearing = roll(random, -FIRST_WAVE.scatter, FIRST_WAVE.scatter);
    const time = divide(bearing + FIRST_WAVE.behind, LASER.speed) + i * halfTurn;
    arrivals.push(...arrivalsFor('plain', { bearing, time }, speed, random));
    const aside = pick(random, [1, -1]) * roll(random, ...FIRST_WAVE.aside);
    if (i < LIVES)
      arrivals.push(...arrivalsFor('plain', { bearing: aside, time: time + halfTurn / 2 }, speed, random));
  }
  return waveFrom(arrivals);
}

/** The first comet of a kind hangs in view for a moment, so that it is well seen before it can burn. */
function debutArrival(kind: CometKind, bearing: number, speed: number, random: Random): Arrival {
  const flight = { speed: kind === 'pod' ? COMET.podSpeed : speed, curl: rollCurl(random, kind) };
  return { kind, bearing, range: WAVES.debutRange * FINE, ...flight, wait: WAVES.debutWait, at: 0 };
}

/** A pod that comes into view as the laser leaves `stop`, square to it. */
function podAfter(stop: Stop, random: Random): Arrival {
  const bearing = stop.bearing + pick(random, [QUARTER_TURN, -QUARTER_TURN]);
  return { ...arrivalFor('pod', { bearing, time: 0 }, COMET.podSpeed), at: stop.time - COMET.warning };
}

function cometWave(random: Random, section: number): Wave {
  const { speed, spacing, swing, length } = paceOf(section);
  const debut = ([...MIXED_KINDS, 'pod'] as const).find((kind) => WAVES.debut[kind] === section);
  let bearing = roll(random, 0, TURN - 1);
  const arrivals = debut ? [debutArrival(debut, bearing, speed, random)] : [];
  const start = arrivals[0] ? dueOf(arrivals[0]).time + WAVES.debutRoom : WAVES.lead;
  const end = start + length;
  const hasPod = !debut && section % WAVES.podEvery === WAVES.debut.pod;
  let podTime = hasPod ? roll(random, start, start + divide(length, 2)) : end;
  let lane: Stop = { bearing: 0, time: 0 };
  let heading = 1;
  for (let time = start; time < end; time += spacing) {
    if (chance(random, WAVES.reversals)) heading = -heading;
    bearing += heading * roll(random, divide(2 * swing, 3), swing);
    if (time <= lane.time)
      bearing = clamp(bearing, lane.bearing - WAVES.podLane, lane.bearing + WAVES.podLane);
    const kind = rollKind(random, section);
    arrivals.push(...arrivalsFor(kind, { bearing: bearing + heading * WAVES.edge, time }, speed, random));
    if (time >= podTime) {
      const pod = podAfter({ bearing, time }, random);
      arrivals.push(pod);
      [lane, podTime] = [{ bearing, time: timeAt(0, pod) + spacing }, end];
    }
    if (kind === 'ice' || kind === 'splitter') time += WAVES.extra;
  }
  return debut ? { ...waveFrom(arrivals), debut } : waveFrom(arrivals);
}

/** The seed shuffles the bargains once, and each boss starts two further along them. */
function offersAfter(seed: number, bosses: number): Bargain[] {
  const [random, left] = [createRandom(seed, BARGAIN_STREAM), [...BARGAIN_IDS]];
  const shuffled = BARGAIN_IDS.flatMap(() => left.splice(roll(random, 0, left.length - 1), 1));
  const first = (2 * bosses) % shuffled.length;
  return [...shuffled.slice(first), ...shuffled.slice(0, first)];
}

export function seededWave(seed: number, section: number): Wave {
  const random = createRandom(seed, section);
  if (section === 0) return firstWave(random);
  if (!isBossWave(section)) return cometWave(random, section);
  const bosses = divide(section, WAVES.bossEvery);
  const kind = BOSS_ORDER[bosses % BOSS_ORDER.length] ?? BOSS_ORDER[0];
  const speed = divide(paceOf(section).speed * BOSS.speed, 100);
  return { arrivals: [], length: 0, boss: { kind, speed, random }, offers: offersAfter(seed, bosses) };
}
