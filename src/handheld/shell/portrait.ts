/** The upright console: the screen, the name plate, the d-pad and Fire side by side, then the pills. */

import { clamp } from '../../game/integers.ts';
import {
  around,
  type Box,
  DPAD,
  FINGER,
  FIRE,
  type Form,
  type Parts,
  PILL_WIDTH,
  SHORTCUTS,
  type Stand,
} from './box.ts';

/** The bands of bare body and bezel from top to bottom, as shares of the height left over for them. */
const BANDS = { crown: 0.1, brow: 0.13, chin: 0.11, plate: 0.22, waist: 0.1, hip: 0.13, foot: 0.21 };
/** The spare height at which the pills get a row of their own. With less, they tuck in under Fire. */
const SPARE_FOR_PILL_ROW = { hand: 96, desk: 128 };

function place(area: Box, side: number, unit: number, stand: Stand): Parts {
  const middle = area.x + area.width / 2;
  const spare = area.height - side - DPAD.least;
  const pillRow = spare >= SPARE_FOR_PILL_ROW[stand] ? FINGER : 0;
  const dpad = clamp(DPAD.least + spare / 6, DPAD.least, Math.min(DPAD.roomy * unit, area.width * 0.41));
  const bare = Math.max(0, area.height - side - dpad - pillRow);
  const band = (name: keyof typeof BANDS): number => BANDS[name] * bare;

  const top = area.y + band('crown') + band('brow');
  const cheek = Math.min((area.width - side) * 0.32, 44 * unit);
  const bezel = {
    x: middle - side / 2 - cheek,
    y: top - band('brow'),
    width: side + 2 * cheek,
    height: band('brow') + side + band('chin'),
  };

  const plateTop = bezel.y + bezel.height;
  const plateHeight = Math.min(band('plate') * 0.6, 19 * unit);
  const thumbs = plateTop + band('plate') + band('waist') + dpad / 2;
  const inset = clamp((area.width - 1.6 * dpad) / 5, 0, 48 * unit);
  const fire = pillRow ? dpad * (FIRE.roomy / DPAD.roomy) : FIRE.least;
  const fireX = area.x + area.width - inset - (pillRow ? fire * 0.6 : dpad / 2);

  const pillY = pillRow ? thumbs + dpad / 2 + band('hip') + FINGER / 2 : thumbs + (dpad - FINGER) / 2;
  const pillWidth = pillRow ? PILL_WIDTH * unit : Math.min(PILL_WIDTH, dpad / 2);
  const pill = (offset: number): Box =>
    around((pillRow ? middle : fireX) + (offset * pillWidth) / 2, pillY, pillWidth, FINGER);

  const [right, bottom] = [area.x + area.width, area.y + area.height];
  const legend = around(middle, thumbs, SHORTCUTS.width * unit, SHORTCUTS.height * unit);
  const grille = Math.min(area.width / 2 - pillWidth - 40, pillRow + band('foot') - 16, 68 * unit);
  return {
    screen: { x: middle - side / 2, y: top, width: side, height: side },
    bezel,
    dpad: around(area.x + inset + dpad / 2, thumbs, dpad),
    fire: around(fireX, pillRow ? thumbs - dpad / 16 : thumbs - (dpad - fire) / 2, fire),
    back: pill(-1),
    start: pill(1),
    plate:
      plateHeight >= 10
        ? around(middle, plateTop + band('plate') * 0.55, side * 0.8, plateHeight)
        : undefined,
    grille: grille >= 40 ? around(right - 26 - grille / 2, bottom - 20 - grille / 2, grille) : undefined,
    shortcuts: legend.x > area.x + inset + dpad + 12 ? legend : undefined,
  };
}

export const portrait: Form = {
  needs: { hand: { width: 0, height: DPAD.least + 20 }, desk: { width: 36, height: DPAD.least + 74 } },
  natural: (_, side, unit) => ({ width: Math.max(side + 120 * unit, 440), height: side + 440 * unit }),
  place,
};
