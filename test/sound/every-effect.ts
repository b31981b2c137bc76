/** Each cue, and each effect in each form that its event can give it, by name. */

import { GRADES } from '../../src/game/grades.ts';
import { CUES, EFFECTS, effectOf, SKIM_HISS } from '../../src/sound/effects.ts';

const FORMS = {
  ...Object.fromEntries(
    Object.keys(EFFECTS)
      .filter((type) => type !== 'near-miss')
      .map((type) => [type, { type, closeness: 1, level: 1 }]),
  ),
  ...Object.fromEntries(GRADES.map((grade) => [grade, { type: 'near-miss', grade }])),
  'double kill': { type: 'kill', double: true },
  'hard landing': { type: 'touchdown', hard: true, points: 1 },
  'gentle landing': { type: 'touchdown', hard: false, points: 1 },
  'tight skim': { type: 'skim', closeness: 4 },
  'multiplier rose': { type: 'multiplier', rose: true, level: 8 },
  'multiplier past the steady top': { type: 'multiplier', rose: true, level: 9 },
  'multiplier at its most': { type: 'multiplier', rose: true, level: 16 },
  'multiplier ebbed': { type: 'multiplier', rose: false, level: 8 },
};

export const EVERY_EFFECT = {
  ...CUES,
  'skim hiss': SKIM_HISS,
  ...Object.fromEntries(Object.entries(FORMS).map(([name, event]) => [name, effectOf(event)])),
};
