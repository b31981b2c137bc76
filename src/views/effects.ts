/**
 * Debris, scores that pop up, graded near misses, shake and hit-stop, for both stages. Hit-stop is a pause of a few
 * steps that gives a blow its weight. None of it touches the rules.
 */

import type { Bitmap } from '../art/bitmap.ts';
import type { Ink } from '../art/palette.ts';
import type { Point } from '../collision/index.ts';
import type { GameEvent } from '../game/index.ts';
import { formatNumber, t } from '../words/index.ts';
import { type Burst, createDebris } from './debris.ts';
import type { Picture } from './display.ts';
import type { Host } from './layers.ts';
import { DEPTH, look } from './look.ts';
import { addRazorPlate, drawMark, MARKS } from './near-miss.ts';
import { placeClear } from './spacing.ts';
import { addText } from './text.ts';

export type { Burst };
export type NearMiss = Extract<GameEvent, { type: 'near-miss' }>;

/** What a stage's view may ask for. Places are in world pixels. */
export interface Effects {
  burst(at: Point, burst: Burst): void;
  popUp(at: Point, text: string, ink: Ink): void;
  /** Marks a near miss by its grade, with its words and points at `wordsAt`. A razor holds the clock. */
  nearMiss(event: NearMiss, wordsAt: Point): void;
  /** Whether a razor's plate shows. */
  namesRazor(): boolean;
  shake(pixels: number, steps: number): void;
  /** Holds the clock. The rules never know. */
  hitStop(steps: number): void;
  /** Steps that the view has lived. Unlike the run's, they go on in hit-stop and after a loss. */
  age(): number;
}

export interface EffectsView extends Effects {
  /** Ages everything by one step. Returns whether hit-stop takes this step from the rules. */
  tick(): boolean;
  /** Returns the shake's offset for this frame. Without a bitmap, the debris and the marks are left out, and `hushed`, the pop-ups. */
  draw(live: Bitmap | undefined, camera: Point, hushed?: boolean): Point;
}

const POP_UP = { most: 5, life: 45, rise: 10 } as const;
/** Steps for which a razor holds the clock, its plate is large, and it stays. One within `rest` only changes the words. */
const RAZOR = { stop: 12, large: 18, life: 55, rest: 30 } as const;

/** Words that rise from a place, clear of all other `words`. A new one takes the label of the oldest. */
function addPopUps(
  host: Host,
  now: () => number,
  words: () => Picture[],
): { add: Effects['popUp']; draw(camera: Point, hushed: boolean): void } {
  const popUps = Array.from({ length: POP_UP.most }, () => {
    const label = addText(host, 0, 0, '', { align: 'centre', depth: DEPTH.popups, rimmed: true });
    return { label, x: 0, y: 0, began: -Infinity };
  });
  return {
    add({ x, y }, text, ink) {
      const oldest = popUps.reduce((a, b) => (b.began < a.began ? b : a));
      Object.assign(oldest, { x, y, began: now() }).label.set(text, ink);
    },
    draw(camera, hushed) {
      for (const { label } of popUps) label.object.setVisible(false);
      // The oldest is placed first, so that it keeps its place.
      const alive = popUps
        .filter(({ began }) => !hushed && now() - began < POP_UP.life)
        .sort((a, b) => a.began - b.began);
      const taken = alive.length > 0 ? words() : [];
      for (const { label, x, y, began } of alive) {
        const rise = look.reducedMotion ? POP_UP.rise : Math.min(POP_UP.rise, (now() - began) >> 1);
        placeClear(label, { x: x - camera.x, y: y - camera.y - 6 - rise }, taken);
        taken.push(label.object.setVisible(true));
      }
    },
  };
}

export interface EffectsOptions {
  /** The lines of text that show, which pop-ups keep clear of. */
  words(): Picture[];
  /** Whether a razor's plate lies along the screen's foot, and not at its `wordsAt`. */
  readonly plateAtFoot: boolean;
}

export function addEffects(world: Host, captions: Host, { words, plateAtFoot }: EffectsOptions): EffectsView {
  let now = 0;
  let stopped = 0;
  let shake = { pixels: 0, steps: 0 };
  let marks: (NearMiss & { readonly began: number })[] = [];
  let razor = { words: '', paid: '', x: 0, y: 0, began: -Infinity };
  const debris = createDebris();
  const popUps = addPopUps(world, () => now, words);
  const plate = addRazorPlate(captions, plateAtFoot);
  const namesRazor = (): boolean => now - razor.began < RAZOR.life;

  function hitStop(steps: number): void {
    stopped = Math.max(stopped, steps);
  }

  function nearMiss(event: NearMiss, { x, y }: Point): void {
    const { grade, gap, points } = event;
    const paid = points > 0 ? formatNumber(points) : '';
    marks.push({ ...event, began: now });
    if (grade === 'razor') {
      const fresh = now - razor.began >= RAZOR.rest;
      razor = { ...(fresh ? { x, y, began: now } : razor), words: t('mark.razor', { gap }), paid };
      if (fresh) hitStop(RAZOR.stop);
    } else
      popUps.add({ x, y }, grade === 'close' ? t('mark.close', { points: paid }) : paid, MARKS[grade].ink);
  }

  return {
    burst: debris.burst,
    popUp: popUps.add,
    nearMiss,
    namesRazor,
    hitStop,
    shake(pixels, steps) {
      shake = { pixels, steps };
    },
    age: () => now,
    tick() {
      now += 1;
      debris.tick();
      marks = marks.filter(({ began, grade }) => now - began < MARKS[grade].life);
      shake.steps = Math.max(0, shake.steps - 1);
      const holds = stopped > 0;
      if (holds) stopped -= 1;
      return holds;
    },
    draw(live, camera, hushed = false) {
      const onScreen = ({ x, y }: Point): Point => ({ x: x - camera.x, y: y - camera.y });
      if (live) {
        debris.draw(live, camera);
        for (const mark of marks) drawMark(live, onScreen(mark), mark.grade, now - mark.began);
      }
      plate(namesRazor() ? razor.words : '', razor.paid, onScreen(razor), now - razor.began <= RAZOR.large);
      popUps.draw(camera, hushed);
      const reach = look.reducedMotion || shake.steps === 0 ? 0 : shake.pixels;
      return { x: shake.steps & 2 ? reach : -reach, y: shake.steps & 4 ? reach : -reach };
    },
  };
}
