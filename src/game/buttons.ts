/** The buttons. A mask of the first five is all that the rules ever hear of the player. */

export const Button = { Up: 1, Down: 2, Left: 4, Right: 8, Fire: 16 } as const;

/** Every control on the handheld: the five buttons, and two that only menus hear. */
export const CONTROLS = ['up', 'down', 'left', 'right', 'fire', 'start', 'back'] as const;
export type Control = (typeof CONTROLS)[number];

/** Whether `button` went down between the mask held `before` and the one held `now`. */
export function pressed(button: number, before: number, now: number): boolean {
  return (now & ~before & button) !== 0;
}

/** −1, 0 or 1 for a pair of opposite buttons. Both together cancel. */
export function axis(buttons: number, negative: number, positive: number): number {
  return (buttons & positive ? 1 : 0) - (buttons & negative ? 1 : 0);
}
