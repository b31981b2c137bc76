/**
 * Debris, scores that pop up, graded near misses, shake and hit-stop, for both stages. Hit-stop is a pause of a few
 * steps that gives a blow its weight. None of it touches the rules.
 */

import type { Bitmap } from '../art/bitmap.ts';
import { fillRect } from '../art/draw.ts';
import { textWidth } from '../art/font.ts';
import type { Ink } from '../art/palette.ts';
import type { Point } from '../collision/index.ts';
import type { GameEvent } from '../game/index.ts';
import { clamp } from '../game/integers.ts';
import { SCREEN } from '../game/run.ts';
import { HUD_CORNER } from './hud.ts';
import type { Host } from './layers.ts';
import { DEPTH, look } from './look.ts';
import { addRazorPlate, drawMark, MARKS } from './near-miss.ts';
import { addText, grouped } from './text.ts';

/** Speeds are in pixels a step. */
export interface Burst {
  readonly count: number;
  /** The inks that each piece goes through as it ages. */
  readonly inks: readonly Ink[];
  /** The fastest that a piece flies outward. */
  readonly speed: number;
  /** The most steps that a piece lasts. */
  readonly life: number;
  /** The width of a new piece. It shrinks to one pixel. */
  readonly size?: number;
  readonly drift?: Point;
  readonly gravity?: number;
}

type NearMiss = Extract<GameEvent, { type: 'near-miss' }>;

/** What a stage's view may ask for. Places are in world pixels. */
export interface Effects {
  burst(at: Point, burst: Burst): void;
  popUp(at: Point, text: string, ink: Ink): void;
  /** Marks a near miss by its grade, with its words and points at `wordsAt`. A razor holds the clock. */
  nearMiss(event: NearMiss, wordsAt: Point): void;
  shake(pixels: number, steps: number): void;
  /** Holds the clock. The rules never know. */
  hitStop(steps: number): void;
  /** Steps that the view has lived. Unlike the run's, they go on in hit-stop and after a loss. */
  age(): number;
}

export interface EffectsView extends Effects {
  /** Ages everything by one step. Returns whether hit-stop takes this step from the rules. */
  tick(): boolean;
  /** Returns the shake's offset for this frame. Without a bitmap, the debris is left out. */
  draw(live: Bitmap | undefined, camera: Point): Point;
}

interface Piece {
  x: number;
  y: number;
  dx: number;
  dy: number;
  age: number;
  readonly life: number;
  readonly burst: Burst;
}

const MAX_PIECES = 240;
const DRAG = 0.96;
const POP_UP = { most: 5, life: 45, rise: 10 } as const;
/** Steps for which a razor holds the clock and its plate stays. One that follows within `rest` does neither anew. */
const RAZOR = { stop: 12, life: 55, rest: 30 } as const;

function createPiece({ x, y }: Point, burst: Burst): Piece {
  const angle = Math.random() * 2 * Math.PI;
  const speed = burst.speed * (0.3 + 0.7 * Math.random());
  const dx = Math.cos(angle) * speed + (burst.drift?.x ?? 0);
  const dy = Math.sin(angle) * speed + (burst.drift?.y ?? 0);
  return { x, y, dx, dy, age: 0, life: burst.life * (0.5 + 0.5 * Math.random()), burst };
}

function movePiece(piece: Piece): void {
  piece.x += piece.dx;
  piece.y += piece.dy;
  piece.dx *= DRAG;
  piece.dy = piece.dy * DRAG + (piece.burst.gravity ?? 0);
  piece.age += 1;
}

function drawPiece(live: Bitmap, { x, y, age, life, burst }: Piece, camera: Point): void {
  const size = Math.ceil((burst.size ?? 1) * (1 - age / life));
  const ink = burst.inks[Math.floor((burst.inks.length * age) / life)] ?? 'w';
  fillRect(live, Math.round(x - size / 2) - camera.x, Math.round(y - size / 2) - camera.y, size, size, ink);
}

export function addEffects(world: Host, captions: Host): EffectsView {
  let pieces: Piece[] = [];
  let shake = { pixels: 0, steps: 0 };
  let stopped = 0;
  let ticks = 0;
  let marks: (NearMiss & { readonly began: number })[] = [];
  let razor = { words: '', x: 0, y: 0, began: -Infinity };
  const plate = addRazorPlate(captions);
  const popUps = Array.from({ length: POP_UP.most }, () => {
    const label = addText(world, 0, 0, '', { align: 'centre', depth: DEPTH.popups });
    return { label, x: 0, y: 0, margin: 0, age: Number(POP_UP.life) };
  });

  const effects: EffectsView = {
    burst(at, burst) {
      const count = Math.min(
        look.reducedMotion ? Math.ceil(burst.count / 3) : burst.count,
        MAX_PIECES - pieces.length,
      );
      for (let i = 0; i < count; i++) pieces.push(createPiece(at, burst));
    },
    popUp({ x, y }, text, ink) {
      const oldest = popUps.reduce((a, b) => (b.age > a.age ? b : a));
      Object.assign(oldest, { x, y, margin: (textWidth(text) >> 1) + 3, age: 0 });
      oldest.label.set(text, ink);
    },
    nearMiss(event, { x, y }) {
      const { grade, gap, points } = event;
      marks.push({ ...event, began: ticks });
      const words = `${grade === 'close' ? 'CLOSE ' : ''}${points > 0 ? grouped(points) : ''}`;
      // A razor's points stand under its plate.
      effects.popUp({ x, y: grade === 'razor' ? y + 30 : y }, words.trim(), MARKS[grade].ink);
      if (grade !== 'razor') return;
      const fresh = ticks - razor.began >= RAZOR.rest;
      razor = { ...(fresh ? { x, y, began: ticks } : razor), words: `RAZOR ${gap} PX` };
      if (fresh) effects.hitStop(RAZOR.stop);
    },
    shake(pixels, steps) {
      shake = { pixels, steps };
    },
    hitStop(steps) {
      stopped = Math.max(stopped, steps);
    },
    age: () => ticks,
    tick() {
      ticks += 1;
      pieces.forEach(movePiece);
      pieces = pieces.filter((piece) => piece.age < piece.life);
      marks = marks.filter(({ began, grade }) => ticks - began < MARKS[grade].life);
      for (const popUp of popUps) popUp.age += 1;
      shake.steps = Math.max(0, shake.steps - 1);
      const holds = stopped > 0;
      if (holds) stopped -= 1;
      return holds;
    },
    draw(live, camera) {
      if (live) for (const piece of pieces) drawPiece(live, piece, camera);
      const onScreen = ({ x, y }: Point): Point => ({ x: x - camera.x, y: y - camera.y });
      if (live) for (const mark of marks) drawMark(live, onScreen(mark), mark.grade, ticks - mark.began);
      const sinceRazor = ticks - razor.began;
      plate(sinceRazor < RAZOR.life ? razor.words : '', onScreen(razor), sinceRazor <= RAZOR.stop + 6);
      for (const { label, x, y, margin, age } of popUps) {
        label.object.setVisible(age < POP_UP.life);
        if (age >= POP_UP.life) continue;
        const rise = look.reducedMotion ? POP_UP.rise : Math.min(POP_UP.rise, age >> 1);
        const top = clamp(y - camera.y - 6 - rise, HUD_CORNER.height, SCREEN - 10);
        label.moveTo(clamp(x - camera.x, margin, SCREEN - margin), top);
      }
      const reach = look.reducedMotion || shake.steps === 0 ? 0 : shake.pixels;
      return { x: shake.steps & 2 ? reach : -reach, y: shake.steps & 4 ? reach : -reach };
    },
  };
  return effects;
}
