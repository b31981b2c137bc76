/** What each menu cue and each game event sounds like. */

import type { GameEvent } from '../game/events.ts';
import { type Grade, MULTIPLIER } from '../game/grades.ts';
import { pitchOf } from './notation.ts';
import type { Tone } from './synth.ts';

type Effect = readonly Tone[];
type EventOf<Type> = Extract<GameEvent, { type: Type }>;

/** Notes one after another, `gap` seconds apart. The last rings for `ring` seconds. */
function tune(wave: Tone['wave'], notes: string, gap: number, volume: number, ring = gap * 3): Effect {
  return notes.split(' ').map((name, i, { length }) => ({
    wave,
    volume,
    pitch: pitchOf(name),
    after: i * gap,
    ...(i === length - 1 ? { seconds: ring } : { seconds: gap, sustain: 0.4 }),
  }));
}

/** One tone that glides between two notes as it dies away. */
function sweep(wave: Tone['wave'], from: string, to: string, seconds: number, volume: number): Effect {
  return [{ wave, seconds, volume, pitch: pitchOf(from), slide: pitchOf(to) - pitchOf(from) }];
}

const blast = (seconds: number, volume: number): Effect => [
  ...sweep('noise', 'C5', 'C1', seconds, volume),
  ...sweep('round', 'G3', 'C1', seconds / 2, volume),
];

const later = (seconds: number, effect: Effect): Effect =>
  effect.map((tone) => ({ ...tone, after: (tone.after ?? 0) + seconds }));

/** Notes together, which waver as they die away. */
function chord(wave: Tone['wave'], notes: string, seconds: number, volume: number): Effect {
  return notes.split(' ').map((name) => ({ wave, seconds, volume, pitch: pitchOf(name), vibrato: 14 }));
}

export const CUES = {
  move: tune('square', 'G5', 0.02, 0.18),
  confirm: tune('square', 'C5 G5 C6', 0.045, 0.18),
  back: tune('square', 'G5 C5', 0.05, 0.16),
  refuse: tune('saw', 'C#3 C3', 0.08, 0.32),
  count: tune('square', 'C5', 0.07, 0.24),
  go: tune('square', 'C6', 0.17, 0.24),
  pause: tune('pulse', 'E5 C5 G4', 0.06, 0.26),
  medal: tune('pulse', 'G5 C6 E6 G6 E6 G6', 0.065, 0.26, 0.5),
  restart: [...sweep('noise', 'C4', 'C7', 0.09, 0.1), ...sweep('square', 'C4', 'C5', 0.09, 0.18)],
  par: tune('round', 'G5 D6 G6', 0.05, 0.3, 0.3),
  lead: tune('reed', 'C5 E5 G5', 0.05, 0.3),
  behind: tune('reed', 'G4 E4 C4', 0.05, 0.3),
  // Each of a trial's pars climbs further than the one below it, and rings for longer.
  bronze: tune('pulse', 'G4 C5 E5', 0.09, 0.28, 0.4),
  silver: [
    ...tune('pulse', 'G4 C5 E5 G5', 0.085, 0.26, 0.55),
    ...later(0.255, chord('round', 'E5', 0.55, 0.16)),
  ],
  gold: [
    ...tune('pulse', 'G4 C5 E5 G5 C6', 0.08, 0.24, 0.8),
    ...later(0.32, chord('round', 'C4 E5 G5', 0.8, 0.14)),
  ],
  ace: [
    ...tune('pulse', 'G4 C5 E5 Ab5 C6 Eb6 Bb5 D6 F6 G6', 0.075, 0.24, 1.1),
    ...later(0.675, [...chord('round', 'C4 G5 C6 E6', 1.1, 0.12), ...sweep('noise', 'C8', 'C7', 0.9, 0.07)]),
  ],
} satisfies Record<string, Effect>;

export type CueName = keyof typeof CUES;

/**
 * Each grade has its own timbre, and is longer and louder than the one before. The notes are fifths and
 * octaves, which suit the music at whatever pitch the multiplier plays them.
 */
const NEAR_MISS: Record<Grade, Effect> = {
  near: tune('round', 'G4 C5', 0.04, 0.24, 0.14),
  close: [...tune('square', 'C4 G4 C5 G5', 0.04, 0.2, 0.3), ...sweep('noise', 'C5', 'C7', 0.12, 0.1)],
  // A blade drawn over a thump, then a run up to a chord that rings on.
  razor: [
    { wave: 'noise', pitch: pitchOf('C6'), slide: 26, seconds: 0.16, volume: 0.2, sustain: 0.6 },
    ...sweep('round', 'C3', 'C1', 0.22, 0.36),
    ...later(0.06, tune('pulse', 'G4 C5 D5 G5 C6', 0.035, 0.26, 0.7)),
    ...later(0.2, [...chord('saw', 'C4 G4', 0.7, 0.14), ...chord('round', 'G5', 0.8, 0.16)]),
  ],
};

/** The rush of air as a skim begins. */
export const SKIM_HISS = sweep('noise', 'C5', 'C7', 0.14, 0.12);

/** Above the steady top the pitch of effects stops rising, so each further level has a note of its own. */
const HOT_NOTES = ['G4', 'A4', 'B4', 'C5', 'D5', 'E5', 'F5', 'G5'];

function multiplierEffect({ level, rose }: EventOf<'multiplier'>): Effect {
  // An ebb costs one level, and must not sound like a hit.
  if (!rose && level >= MULTIPLIER.steady) return sweep('round', 'G4', 'E4', 0.12, 0.2);
  if (!rose) return sweep('reed', 'G4', 'C4', 0.2, 0.4);
  const note = HOT_NOTES[level - MULTIPLIER.steady - 1];
  return note ? tune('reed', `C4 ${note} C4 ${note}`, 0.05, 0.26, 0.3) : tune('reed', 'G5 C6', 0.06, 0.3);
}

/** A row is the effect itself, or a function of the event where its details should be heard. */
export const EFFECTS: {
  readonly [Type in GameEvent['type']]: Effect | ((event: EventOf<Type>) => Effect);
} = {
  section: tune('round', 'G4 C5 G5', 0.07, 0.3),
  multiplier: multiplierEffect,
  'near-miss': ({ grade }) => NEAR_MISS[grade],
  ending: tune('round', 'C5 E5 G5 C6 E6 G6', 0.035, 0.2),
  over: sweep('pulse', 'A4', 'A1', 0.5, 0.3),

  reverse: sweep('square', 'G4', 'G5', 0.08, 0.24),
  warning: tune('round', 'E5 E5', 0.06, 0.16, 0.08),
  kill: ({ double }) => [
    ...sweep('noise', 'C6', 'C3', 0.16, 0.22),
    ...sweep('square', 'C5', 'C4', 0.1, 0.12),
    ...(double ? later(0.09, tune('pulse', 'C6 G6', 0.05, 0.2, 0.25)) : []),
  ],
  chip: [...tune('round', 'G6 D6', 0.03, 0.26, 0.14), ...sweep('noise', 'C7', 'C6', 0.05, 0.14)],
  split: [...sweep('pulse', 'G4', 'G5', 0.16, 0.22), ...sweep('pulse', 'G4', 'G3', 0.16, 0.22)],
  'ufo-hit': [...blast(0.6, 0.38), ...sweep('saw', 'E5', 'E2', 0.4, 0.2)],
  glance: tune('round', 'C6 C6', 0.03, 0.2, 0.1),
  'pod-docked': tune('round', 'C5 E5 G5 C6', 0.06, 0.34, 0.35),
  'pod-burnt': [...tune('pulse', 'G5 F#5 F5 B4', 0.06, 0.24), ...sweep('noise', 'C6', 'C4', 0.15, 0.16)],
  'bargain-offered': [
    ...tune('round', 'E5 A5', 0.11, 0.3, 0.3),
    ...later(0.4, tune('round', 'G5 D6', 0.11, 0.3, 0.5)),
  ],
  'bargain-taken': [
    ...sweep('noise', 'G4', 'G3', 0.08, 0.2),
    ...tune('pulse', 'A4 E5 A5', 0.08, 0.26, 0.6),
    ...later(0.16, chord('round', 'A3 C5', 0.6, 0.16)),
  ],
  mend: [...sweep('round', 'C4', 'G5', 0.2, 0.3), ...later(0.16, tune('round', 'G5 C6', 0.07, 0.28, 0.3))],
  'task-done': tune('round', 'E5 G5 C6', 0.07, 0.34, 0.4),
  'boss-arrives': tune('saw', 'E4 A#3 E4 A#3 E4 A#3', 0.2, 0.36, 0.5),
  'boss-signal': [{ wave: 'saw', pitch: pitchOf('E4'), slide: 18, seconds: 0.35, volume: 0.22, sustain: 1 }],
  'boss-hit': [...blast(0.22, 0.3), ...tune('square', 'E4 B4', 0.04, 0.16)],
  'boss-down': [...blast(0.4, 0.36), ...later(0.18, blast(0.4, 0.32)), ...later(0.4, blast(1.2, 0.42))],

  crash: [...blast(0.9, 0.4), ...later(0.1, sweep('noise', 'C7', 'C4', 0.4, 0.14))],
  // A knock and a screech of metal, which `sparks` keeps up for as long as the touch lasts.
  scrape: [
    ...sweep('round', 'C3', 'C2', 0.12, 0.34),
    ...sweep('noise', 'G5', 'C4', 0.3, 0.24),
    ...sweep('saw', 'F#5', 'C#5', 0.26, 0.12),
    ...sweep('saw', 'G5', 'D5', 0.26, 0.12),
  ],
  sparks: [{ wave: 'noise', pitch: pitchOf('F#5'), slide: 9, seconds: 0.07, volume: 0.14, sustain: 0.5 }],
  crossing: tune('square', 'G4 C5 E5 G5', 0.07, 0.2, 0.35),
  skim: ({ closeness }) => [
    ...sweep('noise', 'C6', 'G6', 0.08, 0.02 + 0.02 * closeness),
    ...tune('round', ['C5', 'C5', 'G5'][closeness - 1] ?? 'C6', 0.015, 0.08 + 0.03 * closeness),
  ],
  refuel: [...sweep('round', 'C4', 'C5', 0.08, 0.36), ...later(0.07, tune('square', 'G5 C6', 0.05, 0.18))],
  'fuel-low': tune('square', 'A5 E5 A5 E5 A5 E5', 0.1, 0.18, 0.15),
  'fuel-empty': tune('saw', 'G3 F3 D3 B2 G2', 0.11, 0.36),
  'crate-dropped': [
    { wave: 'round', pitch: pitchOf('C6'), slide: -10, seconds: 0.3, volume: 0.18, sustain: 0.3 },
  ],
  'crate-delivered': tune('pulse', 'C5 E5 G5 C6 G5 C6', 0.05, 0.28, 0.3),
  'crate-lost': blast(0.16, 0.24),
  'rock-loose': tune('noise', 'C4 G3 D4 G3 C4', 0.05, 0.2),
  touchdown: ({ hard, points }) => [
    ...tune('noise', 'G4 C4 G4', 0.06, 0.2),
    ...(hard ? blast(0.25, 0.3) : []),
    ...(points > 0 && !hard ? later(0.15, tune('round', 'G4 C5 G5 C6', 0.06, 0.3, 0.4)) : []),
  ],
  'rock-landed': blast(0.3, 0.26),
  gust: [{ wave: 'noise', pitch: pitchOf('C3'), slide: 18, seconds: 1, attack: 0.3, volume: 0.12 }],
  region: tune('pulse', 'G4 D5 G5 D5 G5 B5', 0.08, 0.26, 0.5),
};

export function effectOf(event: GameEvent): Effect {
  // The table's type pairs each row with its own event, which a look-up by a union forgets.
  const row = EFFECTS[event.type] as Effect | ((event: GameEvent) => Effect);
  return typeof row === 'function' ? row(event) : row;
}
