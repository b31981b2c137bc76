/** The wide console: the screen between two wings, with the d-pad on one and Fire on the other. */

import { clamp } from '../../game/integers.ts';
import { around, type Box, DPAD, FINGER, FIRE, type Form, type Parts, PILL_WIDTH, SHORTCUTS } from './box.ts';

/** Where a wing's parts have their centres, as shares of its height. */
const ROWS = { trim: 0.14, thumbs: 0.47, pills: 0.85 };
/** The least by which a wing is wider than its control. */
const CLEARANCE = { hand: 12, desk: 20 };

function place(area: Box, side: number, unit: number): Parts {
  // The screen leaves the middle only where the d-pad would not fit otherwise.
  const leftWing = Math.max(DPAD.least + CLEARANCE.hand, (area.width - side) / 2);
  const rightWing = area.width - side - leftWing;
  const screen = { x: area.x + leftWing, y: area.y + (area.height - side) / 2, width: side, height: side };

  const spare = leftWing - DPAD.least;
  const cheek = Math.min(spare * 0.3, 4 + spare * 0.16, 40 * unit);
  const brow = Math.min((area.height - side) * 0.33, 40 * unit);

  const [left, right] = [leftWing - cheek, rightWing - cheek];
  const reach = 130 * unit;
  const leftX = area.x + Math.min(left / 2, reach);
  const rightX = area.x + area.width - Math.min(right / 2, reach);
  const row = (name: keyof typeof ROWS): number => area.y + area.height * ROWS[name];

  const dpad = clamp(Math.min(left - 36, area.height * 0.48), DPAD.least, DPAD.roomy * unit);
  const fire = clamp(right - 24, FIRE.least, dpad * (FIRE.roomy / DPAD.roomy));
  const pillY = clamp(row('pills'), row('thumbs') + (dpad + FINGER) / 2, row('thumbs') + 210 * unit);
  const pill = (x: number): Box => around(x, pillY, Math.min(PILL_WIDTH * unit, right - 8), FINGER);
  const legend = around(leftX, row('trim') + 52 * unit, SHORTCUTS.width * unit, SHORTCUTS.height * unit);
  const trim = area.height >= 280;
  return {
    screen,
    bezel: around(screen.x + side / 2, screen.y + side / 2, side + 2 * cheek, side + 2 * brow),
    dpad: around(leftX, row('thumbs'), dpad),
    fire: around(rightX, row('thumbs'), fire),
    back: pill(leftX),
    start: pill(rightX),
    plate: trim ? around(leftX, row('trim'), dpad * 0.86, 18 * unit) : undefined,
    grille: trim
      ? around(rightX, row('trim') + 10, Math.min(area.height * 0.17, right * 0.6, 68 * unit))
      : undefined,
    shortcuts:
      legend.y + legend.height + 16 < row('thumbs') - dpad / 2 && legend.width < left ? legend : undefined,
  };
}

export const landscape: Form = {
  needs: {
    hand: { width: DPAD.least + FIRE.least + 2 * CLEARANCE.hand, height: 0 },
    desk: { width: 2 * (DPAD.least + CLEARANCE.desk), height: 40 },
  },
  natural(area, side, unit) {
    // The backdrop shows only where the wings and the rim have had enough.
    const wing = clamp((area.width - side) / 2 - 36, 200, 270 * unit);
    const margin = (area.height - side) / 2;
    const rim = margin < 36 ? margin : Math.min(margin * 0.72, 64 * unit);
    return { width: side + 2 * wing, height: Math.max(side + 2 * rim, 480) };
  },
  place,
};
