/** Moves a page's shape: one pixel for a tap of the d-pad, faster while it is held, or by dragging. */

import type { Point } from '../../collision/index.ts';
import { clamp } from '../../game/integers.ts';
import { plus } from './figure.ts';
import type { Move, Page } from './page.ts';

const GLIDE = {
  /** Milliseconds for which a press is still a tap. */
  delay: 250,
  /** Screen pixels a second: at first, gained each second, and at most. */
  speed: 30,
  gain: 110,
  most: 130,
} as const;

export interface Steering {
  /** The same object until the shape moves. */
  move(): Move;
  /** A direction went down. Each part of `way` is −1, 0 or 1. */
  tap(way: Point): void;
  /** Time passed with the d-pad held this way, or with (0, 0) let go. */
  hold(way: Point, milliseconds: number): void;
  /** A finger came down anywhere, in screen pixels. The shape keeps its distance, so it is never hidden. */
  grab(finger: Point): void;
  drag(finger: Point): void;
  release(): void;
}

export function createSteering({ start, room, zoom }: Pick<Page, 'start' | 'room' | 'zoom'>): Steering {
  let move: Move = { from: start, to: start };
  /** Where the move now under way began. */
  let from = start;
  let heldFor = 0;
  /** The fraction of a pixel that a glide has yet to cover. */
  let owed = 0;
  let grip: { finger: Point; shape: Point } | undefined;

  function goTo(wish: Point): void {
    const x = clamp(wish.x, room.x, room.x + room.width - 1);
    const y = clamp(wish.y, room.y, room.y + room.height - 1);
    if (x !== move.to.x || y !== move.to.y) move = { from, to: { x, y } };
  }

  return {
    move: () => move,
    tap(way) {
      // A second direction joins a glide, and a first one starts a new move.
      if (heldFor <= GLIDE.delay) [from, heldFor] = [move.to, 0];
      goTo(plus(move.to, way));
    },
    hold(way, milliseconds) {
      heldFor = way.x || way.y ? heldFor + milliseconds : 0;
      if (heldFor <= GLIDE.delay) return;
      const speed = Math.min(GLIDE.most, GLIDE.speed + (GLIDE.gain * (heldFor - GLIDE.delay)) / 1000);
      owed += (speed * milliseconds) / (1000 * zoom);
      const pixels = Math.floor(owed);
      owed -= pixels;
      goTo(plus(move.to, { x: pixels * way.x, y: pixels * way.y }));
    },
    grab(finger) {
      from = move.to;
      grip = { finger, shape: move.to };
    },
    drag({ x, y }) {
      if (!grip) return;
      const [dx, dy] = [x - grip.finger.x, y - grip.finger.y];
      goTo(plus(grip.shape, { x: Math.round(dx / zoom), y: Math.round(dy / zoom) }));
    },
    release() {
      grip = undefined;
    },
  };
}
