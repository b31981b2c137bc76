/** A screen with a menu. It moves the cursor, takes taps, sounds each move and announces each row. */

import { type Box, contains } from '../art/panel.ts';
import type { Control } from '../game/buttons.ts';
import { wrap } from '../game/integers.ts';
import { onChange } from '../views/hud.ts';
import { addMenu, type MenuLayout, type MenuView, type Row, rowsPerColumn } from '../views/menu.ts';
import { addHints, addParagraph, BACK_ARROW, BODY, type Hint } from '../views/page.ts';
import { nameOf } from './hints.ts';
import { Screen, type Touch } from './screen.ts';

export interface Menu {
  /** Announced as the screen opens. */
  readonly name: string;
  readonly layout: MenuLayout;
  /** Asked again after each change, so the rows always show the present values. */
  readonly rows: () => readonly Row[];
  /** Where the chosen row's note goes. */
  readonly noteBox?: Box;
  /** What Back does, and its word in the hints. */
  readonly back?: readonly [hint: string, act: () => void];
  /** What Left and Right do to the whole page, and their word in the hints. */
  readonly turn?: readonly [hint: string, act: (by: number) => void];
}

/** The rows and the note of a menu that fills a page's body. */
export function pageLayout(pitch: number, columns?: number): Pick<Menu, 'layout' | 'noteBox'> {
  return {
    layout: { x: BODY.x + 5, y: BODY.y + 5, width: BODY.width - 10, pitch, columns },
    noteBox: { x: BODY.x + 8, y: BODY.y + BODY.height - 29, width: BODY.width - 16, height: 25 },
  };
}

interface Shown {
  readonly menu: Menu;
  readonly view: MenuView;
  readonly setNote?: (text: string) => void;
  readonly setHints: (hints: readonly Hint[]) => void;
  readonly followDevice: (device: string) => void;
}

export abstract class MenuScreen extends Screen {
  /** It stays where it was left, unless the screen sets it as it opens. */
  protected cursor = 0;
  private shown!: Shown;
  private touched?: number;

  /** Draws what is around the menu, and describes the menu. */
  protected abstract build(): Menu;

  protected open(): void {
    const menu = this.build();
    const setNote = menu.noteBox && addParagraph(this, menu.noteBox, { ink: 'L', align: 'centre' });
    const followDevice = onChange((_device: string) => this.redraw());
    this.shown = { menu, view: addMenu(this, menu.layout), setNote, setHints: addHints(this), followDevice };
    this.touched = undefined;
    this.say(`${menu.name}. ${this.redraw()}`);
  }

  protected override frame(_milliseconds: number): void {
    this.shown.followDevice(this.app.handheld.device());
  }

  press(control: Control, repeat: boolean): void {
    const { menu } = this.shown;
    const by = control === 'up' || control === 'left' ? -1 : 1;
    const rows = menu.rows();
    const row = rows[this.cursor];
    if (control === 'back') this.goBack();
    else if (control === 'fire' || control === 'start') this.activate(row, 1);
    else if (control === 'up' || control === 'down') this.moveTo(wrap(this.cursor + by, rows.length));
    else if (row?.adjust) this.act('move', () => row.adjust?.(by));
    else if (menu.turn && !repeat) this.act('move', () => menu.turn?.[1](by));
    else if (menu.layout.columns) this.moveSideways(by, rows.length);
  }

  override touch(touch: Touch): void {
    const hit = this.shown.view.rowAt(touch);
    if (touch.phase === 'down') {
      const { noteBox, turn, rows } = this.shown.menu;
      // A first tap on a setting's label only shows its note.
      const browses = hit?.side === 0 && hit.index !== this.cursor && rows()[hit.index]?.adjust;
      this.touched = browses ? undefined : hit?.index;
      if (hit) this.moveTo(hit.index);
      else if (noteBox && contains(BACK_ARROW, touch)) this.goBack();
      else if (turn && touch.y < BODY.y) this.press('right', false);
    } else if (touch.phase === 'up' && hit && hit.index === this.touched) {
      this.touched = undefined;
      this.activate(this.shown.menu.rows()[hit.index], hit.side);
    }
  }

  override switchSound(): void {
    super.switchSound();
    this.redraw();
  }

  /** Shows the rows as they now are. Answers with the chosen one in words. */
  protected redraw(): string {
    const { menu, view, setNote, setHints } = this.shown;
    const rows = menu.rows();
    this.cursor = Math.min(this.cursor, rows.length - 1);
    const row = rows[this.cursor];
    view.show(rows, this.cursor);
    setNote?.(row?.note ?? '');
    const sideways = row?.adjust ? 'Change' : menu.turn?.[0];
    const hints: (Hint | undefined)[] = [
      sideways ? ['←→', sideways] : [menu.layout.columns ? '✚' : '↑↓', 'Move'],
      row?.choose && [nameOf(this.app, 'fire'), 'Choose'],
      menu.back && [nameOf(this.app, 'back'), menu.back[0]],
    ];
    setHints(hints.filter((hint) => hint !== undefined));
    return [row?.label, row?.value, row?.detail, row?.note].filter(Boolean).join(', ');
  }

  /** Does something that may change the rows, or leave the screen. */
  protected act(cue: 'move' | 'confirm' | 'back', action: () => void): void {
    const before = this.shown;
    this.app.sound.cue(cue);
    action();
    if (this.shown === before && this.sys.isActive()) this.say(this.redraw());
  }

  private moveTo(index: number): void {
    if (index === this.cursor) return;
    this.act('move', () => {
      this.cursor = index;
    });
  }

  private moveSideways(by: number, count: number): void {
    const tall = rowsPerColumn(this.shown.menu.layout, count);
    this.moveTo(Math.min(count - 1, wrap(this.cursor + by * tall, tall * Math.ceil(count / tall))));
  }

  private activate(row: Row | undefined, side: number): void {
    if (row?.choose) this.act('confirm', row.choose);
    else if (row?.adjust) this.act('move', () => row.adjust?.(side));
    else this.app.sound.cue('refuse');
  }

  private goBack(): void {
    const { back } = this.shown.menu;
    if (back) this.act('back', back[1]);
  }
}
