/** The trim that follows from where the main parts went. Whatever finds no room is left out. */

import { clamp } from '../../game/integers.ts';
import { around, type Box, type Parts } from './box.ts';

/** A strip of body thinner than this, between the bezel and the page's edge, looks like a fault. */
const SLIVER = 6;
/** Far enough off the page to hide a rounded corner. */
const OVERHANG = 64;
/** The keys printed under a control: the gap above them, and the size of a row. */
const KEYS = { gap: 14, row: 26, width: 120 };

/** The bezel, run off the page wherever it would leave only a sliver. */
export function bleed({ x, y, width, height }: Box, page: Box): Box {
  const over = (gap: number): number => (gap < SLIVER ? OVERHANG : 0);
  const left = over(x);
  // Above a bezel that runs from side to side, a wider strip still looks like one.
  const top = over(left ? y / 3 : y);
  const [right, bottom] = [over(page.width - x - width), over(page.height - y - height)];
  return { x: x - left, y: y - top, width: width + left + right, height: height + top + bottom };
}

/** The roundest that the bezel's corners can be without the screen's poking through. */
export function bezelCorner({ screen, bezel }: Parts): number {
  return 2 * Math.min(screen.x - bezel.x, bezel.y + bezel.height - screen.y - screen.height);
}

/** Level with a name plate that is under the screen, and above one that is on a wing. */
function lightBy(plate: Box, screen: Box, size: number): Box {
  return plate.y > screen.y + screen.height
    ? around(plate.x - size, plate.y + plate.height / 2, size)
    : around(plate.x + plate.width / 2, plate.y - 2 * size, size);
}

/** The motto goes above the screen, and the power light with it, beside the screen, or by the name. */
export function bezelPrint(
  { screen, bezel, plate }: Parts,
  unit: number,
): Record<'motto' | 'light', Box | undefined> {
  const [brow, cheek, light] = [screen.y - bezel.y, screen.x - bezel.x, 7 * unit];
  if (brow >= 2 * light) {
    const y = bezel.y + brow / 2;
    return {
      light: around(screen.x + 1.5 * light, y, light),
      motto: around(screen.x + screen.width / 2 + light, y, screen.width - 4 * light, 2 * light),
    };
  }
  const beside = around(bezel.x + cheek / 2, screen.y + screen.height * 0.3, light);
  if (cheek >= 1.6 * light) return { light: beside, motto: undefined };
  return { light: plate && lightBy(plate, screen, light), motto: undefined };
}

/** How many rows of keys, up to two, can be printed under the controls. */
export function keyRows({ dpad, fire, back }: Parts, area: Box, unit: number): number {
  const bottom = area.y + area.height;
  const besideFire = area.x + area.width - fire.x - fire.width / 2;
  if (back.y + back.height + KEYS.row * unit > bottom || besideFire < (KEYS.width / 2) * unit) return 0;
  const inTheWay = back.x < dpad.x + dpad.width * 0.8;
  const room = (inTheWay ? back.y : bottom) - dpad.y - dpad.height;
  return clamp(Math.floor((room / unit - KEYS.gap) / KEYS.row), 0, 2);
}
