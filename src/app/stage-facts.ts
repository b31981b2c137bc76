/** What the screens need to know of each stage. */

import type { Stage } from '../game/index.ts';
import type { SeededMode } from '../game/run.ts';

interface StageFacts {
  readonly name: string;
  readonly pitch: Record<SeededMode, string>;
  /** Classic's controls and aim, for How to play. ● stands for Fire. */
  readonly classicHelp: string;
  /** What a section is called. */
  readonly section: string;
  /** What a point is in Classic. */
  readonly classicPoints: string;
  readonly tapFires: boolean;
}

export const STAGE_FACTS: Record<Stage, StageFacts> = {
  comets: {
    name: 'Comets',
    pitch: {
      arcade: 'Let them come close, then burn them.',
      classic: 'The gentle original. Quit when you like.',
    },
    classicHelp:
      'The laser turns by itself, and ● reverses it. Nothing else steers it. Each comet burnt scores 1, and one hit ends the run.',
    section: 'wave',
    classicPoints: 'Kills',
    tapFires: true,
  },
  ridge: {
    name: 'Ridge',
    pitch: {
      arcade: 'Skim the rock through five regions.',
      classic: 'The gentle original. Quit when you like.',
    },
    classicHelp:
      '↑ ↓ move the plane, and ← → set its speed. Each crossing of the mountain scores 1. Fly until you quit.',
    section: 'section',
    classicPoints: 'Crossings',
    tapFires: false,
  },
};

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
