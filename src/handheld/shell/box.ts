/** What the two forms of the console share: boxes, in CSS pixels, and the sizes that thumbs need. */

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The least that a finger can be asked to hit, each way. */
export const FINGER = 44;
/** Three fingers across at the least, so that each arm is one. */
export const DPAD = { least: 3 * FINGER, roomy: 152 };
export const FIRE = { least: 72, roomy: 92 };
export const PILL_WIDTH = 68;
export const SHORTCUTS = { width: 112, height: 48 };

/** The parts that a form places. Trim that finds no room is undefined. */
export interface Parts {
  screen: Box;
  bezel: Box;
  dpad: Box;
  fire: Box;
  start: Box;
  back: Box;
  plate: Box | undefined;
  grille: Box | undefined;
  /** The keys for mute and full screen. */
  shortcuts: Box | undefined;
}

/** In the hand, the device's own edge can stand in for the bezel. On a desk the console needs one all round. */
export type Stand = 'hand' | 'desk';

/** One way to build the console. `side` is the screen's, and `unit` scales all that is roomy. */
export interface Form {
  /** The least room beside and below the screen, for the smallest controls with a gap before them, and any bezel. */
  needs: Record<Stand, { width: number; height: number }>;
  /** The body's size where it need not fill `area`. */
  natural(area: Box, side: number, unit: number): { width: number; height: number };
  /** Places the parts in `area`, for a right-handed player. */
  place(area: Box, side: number, unit: number, stand: Stand): Parts;
}

/** A box by its centre. Without a height it is square. */
export function around(x: number, y: number, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}
