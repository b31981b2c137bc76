/** The Lab: the game's collision tests, one idea to a page. */

import type { App } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import { contains } from '../../art/panel.ts';
import type { Point } from '../../collision/index.ts';
import { axis, Button, type Control } from '../../game/buttons.ts';
import { onChange } from '../../views/hud.ts';
import { addLabPage } from '../../views/lab/index.ts';
import { TARGETS } from '../../views/lab/layout.ts';
import { type Move, type Reading, spoken } from '../../views/lab/page.ts';
import { PAGES } from '../../views/lab/pages/index.ts';
import { createSteering, type Steering } from '../../views/lab/steering.ts';
import { look } from '../../views/look.ts';
import { addHints } from '../../views/page.ts';
import { t } from '../../words/index.ts';
import { LONGEST_FRAME, Screen, type Touch } from '../screen.ts';

const WAYS: Partial<Record<Control, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** The button that each of the heading's arrows stands for. */
const ARROWS = [
  [TARGETS.leave, 'back'],
  [TARGETS.previous, 'start'],
  [TARGETS.next, 'fire'],
] as const;

/** Screen pixels that a finger may stray and still tap. Any further, and it is dragging the shape. */
const TAP_SLACK = 6;

/** Milliseconds for which a sprite's frame shows. */
const TICK = 90;

export class LabScreen extends Screen {
  private index = 0;
  private elapsed = 0;
  /** Where the finger came down, for as long as it may be a tap. */
  private tap: Point | undefined;
  private steering!: Steering;
  private shown!: { readonly move: Move; readonly reading: Reading };
  private draw!: ReturnType<typeof addLabPage>;
  private nameButtons!: (start: string, fire: string, back: string) => void;

  constructor(app: App) {
    super('lab', app);
  }

  private get page(): (typeof PAGES)[number] {
    return PAGES[this.index] ?? PAGES[0];
  }

  protected open(): void {
    const { index, page } = this;
    this.tap = undefined;
    this.steering = createSteering(page);
    const move = this.steering.move();
    this.shown = { move, reading: page.read(move) };
    this.draw = addLabPage(this, page, `${index + 1}/${PAGES.length}`);
    const hints = addHints(this);
    this.nameButtons = onChange((start, fire, back) =>
      hints([
        ['✚', t('lab.hint.move')],
        [start, '◀'],
        [fire, '▶'],
        [back, t('lab.hint.leave')],
      ]),
    );
    this.show();
    const heading = t('lab.say.page', { page: index + 1, pages: PAGES.length, title: t(page.title) });
    this.say(`${heading} ${spoken(this.shown.reading)}`);
  }

  press(control: Control, repeat: boolean): void {
    if (repeat) return;
    const way = WAYS[control];
    if (way) {
      this.steering.tap(way);
      this.show();
      return;
    }
    const leaves = control === 'back';
    this.app.sound.cue(leaves ? 'back' : 'move');
    this.index = leaves ? 0 : (this.index + (control === 'start' ? PAGES.length - 1 : 1)) % PAGES.length;
    if (leaves) this.goBack();
    else this.go('lab');
  }

  override touch(touch: Touch): void {
    const { tap } = this;
    if (touch.phase === 'down') {
      this.tap = touch;
      this.steering.grab(touch);
    } else if (touch.phase === 'move') {
      if (tap && Math.hypot(touch.x - tap.x, touch.y - tap.y) > TAP_SLACK) this.tap = undefined;
      this.steering.drag(touch);
    } else {
      this.tap = undefined;
      this.steering.release();
      const arrow = tap && touch.phase === 'up' ? ARROWS.find(([box]) => contains(box, tap)) : undefined;
      if (arrow) this.press(arrow[1], false);
    }
  }

  protected override frame(milliseconds: number): void {
    const held = this.app.handheld.held();
    const way = { x: axis(held, Button.Left, Button.Right), y: axis(held, Button.Up, Button.Down) };
    this.steering.hold(way, Math.min(milliseconds, LONGEST_FRAME));
    if (!look.reducedMotion) this.elapsed += milliseconds;
    this.show();
  }

  private show(): void {
    const move = this.steering.move();
    if (move !== this.shown.move) {
      const [before, reading] = [this.shown.reading, this.page.read(move)];
      this.shown = { move, reading };
      if (reading.caption !== before.caption || reading.hit !== before.hit) this.say(spoken(reading));
      if (reading.hit !== before.hit) this.app.sound.cue(reading.hit ? 'refuse' : 'move');
    }
    this.draw(this.shown.reading, move.to, Math.floor(this.elapsed / TICK));
    this.nameButtons(nameOf(this.app, 'start'), nameOf(this.app, 'fire'), nameOf(this.app, 'back'));
  }
}
