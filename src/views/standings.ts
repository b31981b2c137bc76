/** One run as a line of a board: its place, name, marks and score. */

import { textWidth } from '../art/font.ts';
import type { Ink } from '../art/palette.ts';
import { fillRounded } from '../art/panel.ts';
import type { Face } from './menu.ts';
import { fitted } from './text.ts';

export interface StandingLine {
  /** Empty for a run that takes none. */
  readonly place: string;
  readonly name: string;
  readonly marks: string;
  readonly score: string;
  readonly who: 'you' | 'rival' | 'bot';
  /** A bot's run that gold has yet to open. */
  readonly locked: boolean;
}

const NAME_INKS: Record<StandingLine['who'], Ink> = { you: 'D', rival: 'w', bot: 'U' };
const NAME_X = 25;

/** `spare` pixels are left free at the right. */
export function standingFace({ place, name, marks, score, who, locked }: StandingLine, spare = 0): Face {
  return ({ bitmap, box, chosen, write }) => {
    const [y, right] = [box.y + ((box.height - 8) >> 1) + (box.height % 2), box.x + box.width - 5 - spare];
    const marksX = box.x + NAME_X + textWidth(name) + 5;
    if (chosen) fillRounded(bitmap, box, 'd');
    write(box.x + NAME_X - 4, y, place, { align: 'right', ink: '6' });
    write(box.x + NAME_X, y, name, { ink: locked ? '5' : NAME_INKS[who] });
    write(marksX, y, fitted(marks, right - textWidth(score) - 4 - marksX), { ink: 'o' });
    write(right, y, score, { align: 'right', ink: locked ? '5' : chosen ? 'q' : 'p' });
  };
}
