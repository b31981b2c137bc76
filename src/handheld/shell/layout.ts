/**
 * Works out where each part of the console goes. The screen comes first: it takes the largest whole
 * number of device pixels that leaves room for the smallest controls, and on a desk for a bezel.
 * The rest share what is left.
 */

import { clamp } from '../../game/integers.ts';
import { SCREEN } from '../../game/run.ts';
import { around, type Box, type Form, type Parts } from './box.ts';
import { landscape } from './landscape.ts';
import { portrait } from './portrait.ts';
import { bezelCorner, bezelPrint, bleed, keyRows } from './trim.ts';

/** Browsers measure in fractions, and report 720 device pixels as 719.99. */
const MEASURING_ERROR = 0.05;

export interface Viewport {
  page: Box;
  /** The part of the page that is clear of notch and home bar. */
  safe: Box;
  /** Device pixels to a CSS pixel. */
  ratio: number;
  /** In the hand, the body fills the page. On a desk it stands on a backdrop. */
  inHand: boolean;
  leftHanded: boolean;
}

export interface Layout {
  form: 'portrait' | 'landscape';
  /** The size of the trim: 1 on a phone, more on a large display. */
  unit: number;
  /** The most that the bezel's corners may be rounded, in CSS pixels. */
  corner: number;
  /** The rows of keys that fit under the controls. */
  keyRows: number;
  /** By the id of each part's element. */
  boxes: Parts & { body: Box; motto: Box | undefined; light: Box | undefined };
}

/** The parts for the other hand. Back stays to the left of Start. */
function mirror(parts: Parts, area: Box): Parts {
  const flip = (box: Box): Box => ({ ...box, x: 2 * area.x + area.width - box.x - box.width });
  return {
    screen: flip(parts.screen),
    bezel: flip(parts.bezel),
    dpad: flip(parts.dpad),
    fire: flip(parts.fire),
    back: flip(parts.start),
    start: flip(parts.back),
    plate: parts.plate && flip(parts.plate),
    grille: parts.grille && flip(parts.grille),
    shortcuts: parts.shortcuts && flip(parts.shortcuts),
  };
}

export function layOut({ page, safe, ratio, inHand, leftHanded }: Viewport): Layout {
  const stand = inHand ? 'hand' : 'desk';
  function scaleIn(form: Form): number {
    const { width, height } = form.needs[stand];
    const room = Math.min(safe.width - width, safe.height - height);
    return Math.floor((room * ratio + MEASURING_ERROR) / SCREEN);
  }
  // The form with the larger screen wins, and the page's shape settles a tie.
  const lead = scaleIn(portrait) - scaleIn(landscape) || page.height - page.width;
  const [name, form] = lead >= 0 ? (['portrait', portrait] as const) : (['landscape', landscape] as const);
  const side = (Math.max(1, scaleIn(form)) * SCREEN) / ratio;
  // Thumbs are no larger on a tablet. A large monitor is further away, so there all grows while it has room.
  const spare = Math.max(safe.width, safe.height) - side;
  const unit = inHand
    ? clamp(Math.min(safe.width, safe.height) / 400, 1, 1.2)
    : clamp(side / 680, 1, spare / 420);

  const wanted = inHand ? safe : form.natural(safe, side, unit);
  const area = around(
    safe.x + safe.width / 2,
    safe.y + safe.height / 2,
    Math.min(wanted.width, safe.width),
    Math.min(wanted.height, safe.height),
  );
  const placed = form.place(area, side, unit, stand);
  const parts = leftHanded ? mirror(placed, area) : placed;

  const onDevicePixel = (position: number): number => Math.round(position * ratio) / ratio;
  const screen = { ...parts.screen, x: onDevicePixel(parts.screen.x), y: onDevicePixel(parts.screen.y) };
  return {
    form: name,
    unit,
    corner: bezelCorner(placed),
    keyRows: keyRows(placed, area, unit),
    boxes: {
      ...parts,
      ...bezelPrint(parts, unit),
      screen,
      bezel: bleed(parts.bezel, page),
      body: inHand ? page : area,
    },
  };
}
