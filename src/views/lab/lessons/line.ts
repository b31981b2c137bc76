/** The side of a line: Classic's two tests on the cross product, and the bounded beam that they stand for. */

import { type Point, point, segment, segmentsIntersect, sideOfLine } from '../../../collision/index.ts';
import { CLASSIC } from '../../../game/comets/index.ts';
import { type Lesson, type Move, type Reading, signed } from '../lesson.ts';

export const PIVOT = point(38, 22);
/** Far shorter than the game's, which makes the same band wide enough to see. */
export const WAY = point(12, -5);
export const AIM = point(PIVOT.x + WAY.x, PIVOT.y + WAY.y);
export const BEAM = segment(PIVOT.x - WAY.x, PIVOT.y - WAY.y, AIM.x, AIM.y);

export interface LineReading extends Reading, Move {
  /** From the pivot to the comet. */
  readonly offset: Point;
}

export function inBand(p: Point): boolean {
  return Math.abs(sideOfLine(PIVOT, AIM, p)) < CLASSIC.sensitivity;
}

function times(...factors: number[]): string {
  return factors.map((factor) => (factor < 0 ? `(${signed(factor)})` : factor)).join('×');
}

/** Each way in which the three tests can agree or differ. Only a move that touches the beam is a plain HIT. */
const OUTCOMES = {
  clear: {
    hit: false,
    caption: 'The cross product is the shaded area, and its sign is the side. Cross the line.',
  },
  near: {
    hit: true,
    verdict: 'NEAR',
    caption: 'The band takes near for a hit. But it is thin, and a fast move can jump it.',
  },
  crossed: {
    hit: true,
    caption: 'The sign flipped, so this move crossed the line. Now cross beyond the beam.',
  },
  touched: {
    hit: true,
    caption: 'On the line the product is 0, so no sign flips. The bounded test sees the touch.',
  },
  crossedBeyond: {
    hit: true,
    verdict: 'FALSE HIT',
    caption: 'A sign knows only the endless line. The bounded test knows where the beam ends.',
  },
  bandBeyond: {
    hit: true,
    verdict: 'FALSE HIT',
    caption: 'The band is endless too. The bounded test knows where the beam ends.',
  },
} as const;

function outcomeOf(band: boolean, sweep: boolean, bounded: boolean, offset: Point): keyof typeof OUTCOMES {
  if (bounded) return sweep ? 'crossed' : 'touched';
  if (sweep) return 'crossedBeyond';
  if (!band) return 'clear';
  const along = offset.x * WAY.x + offset.y * WAY.y;
  return Math.abs(along) <= WAY.x ** 2 + WAY.y ** 2 ? 'near' : 'bandBeyond';
}

export const LINE: Lesson<LineReading> = {
  title: 'The side of a line',
  zoom: 3,
  start: point(32, 11),
  room: { x: 2, y: 2, width: 72, height: 38 },

  read({ from, to }) {
    const [before, side] = [sideOfLine(PIVOT, AIM, from), sideOfLine(PIVOT, AIM, to)];
    const band = inBand(to);
    const sweep = before * side < 0;
    const bounded = segmentsIntersect(BEAM, segment(from.x, from.y, to.x, to.y));
    const offset = point(to.x - PIVOT.x, to.y - PIVOT.y);
    const product = `${times(WAY.x, offset.y)} − ${times(WAY.y, offset.x)}`;
    const moved = from.x !== to.x || from.y !== to.y;
    return {
      from,
      to,
      offset,
      ...OUTCOMES[outcomeOf(band, sweep, bounded, offset)],
      rows: [
        ['Side', `${product} = ${signed(side)}`],
        ['Band', `${Math.abs(side)} ${band ? '<' : '≥'} ${CLASSIC.sensitivity}`, band],
        moved ? ['Sweep', `${signed(before)} → ${signed(side)}`, sweep] : ['Sweep', 'waits for a move'],
        ['Bounded', bounded ? 'touches the beam' : 'clear of the beam', bounded],
      ],
    };
  },
};
