/** A screen with a menu. It moves the cursor, takes taps, sounds each move and announces each row. */

import { nameOf } from '../app/hints.ts';
import { type Box, contains } from '../art/panel.ts';
import type { Control } from '../game/buttons.ts';
import { wrap } from '../game/integers.ts';
import { SCREEN } from '../game/run.ts';
import { onChange } from '../views/hud.ts';
import { addMenu, type MenuLayout, type MenuView, type Row } from '../views/menu.ts';
import { addHints, addParagraph, BACK_ARROW, BODY, type Hint, TAB } from '../views/page.ts';
import { type Grid, tileBox } from '../views/tiles.ts';
import { Screen, type Touch } from './screen.ts';

export interface Menu {
  /** Announced as the screen opens. */
  readonly name: string;
  /** Places the rows that have no box of their own. */
  readonly layout?: MenuLayout;
  /** Asked again after each change, so the rows always show the present values. */
  readonly rows: () => readonly Row[];
  /** Where the chosen row's note goes. */
  readonly noteBox?: Box;
  /** Writes the chosen row's name, where its tile has no room for it. */
  readonly onRow?: (row: Row) => void;
  /** What Back does, and its word in the hints. */
  readonly back?: readonly [hint: string, act: () => void];
  /** What Left and Right do to the whole page, and their word in the hints. */
  readonly turn?: readonly [hint: string, act: (by: number) => void];
}

/** Two lines at the foot of a page's body. */
export const NOTE_BOX: Box = {
  x: BODY.x + 8,
  y: BODY.y + BODY.height - 28,
  width: BODY.width - 16,
  height: 25,
};

/** The rows and the note of a menu that fills a page's body, from `top` pixels down. */
export function pageLayout(pitch: number, top = 5): { layout: MenuLayout; noteBox: Box } {
  return { layout: { x: BODY.x + 5, y: BODY.y + top, width: BODY.width - 10, pitch }, noteBox: NOTE_BOX };
}

/** Lays `tiles` out as text is read, and returns them column by column, so that Down moves down and reaches all. */
export function inGrid(grid: Grid, tiles: readonly Row[]): Row[] {
  const placed = tiles.map((tile, i) => ({ ...tile, box: tileBox(grid, i) }));
  return placed.sort((a, b) => a.box.x - b.box.x);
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

  chosenRow(): Row | undefined {
    return this.shown.menu.rows()[this.cursor];
  }

  press(control: Control, repeat: boolean): void {
    const { menu, view } = this.shown;
    const by = control === 'up' || control === 'left' ? -1 : 1;
    const row = this.chosenRow();
    if (control === 'back') this.goBack();
    else if (control === 'fire' || control === 'start') this.activate(row, 1);
    else if (control === 'up' || control === 'down')
      this.moveTo(wrap(this.cursor + by, menu.rows().length || 1));
    else if (row?.adjust) this.act('move', () => row.adjust?.(by));
    else if (!menu.turn) this.moveTo(view.beside(this.cursor, by));
    else if (!repeat) this.act('move', () => menu.turn?.[1](by));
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
      else if (turn && contains(TAB, touch)) this.act('move', () => turn[1](touch.x < SCREEN / 2 ? -1 : 1));
    } else if (touch.phase === 'up' && hit && hit.index === this.touched) {
      this.touched = undefined;
      this.activate(this.shown.menu.rows()[hit.index], hit.side);
    }
  }

  override switchSound(): void {
    super.switchSound();
    this.redraw();
  }

  /** Shows the rows as they now are, and returns the chosen one in words. */
  protected redraw(): string {
    const { menu, view, setNote, setHints } = this.shown;
    const rows = menu.rows();
    this.cursor = Math.max(0, Math.min(this.cursor, rows.length - 1));
    const row = rows[this.cursor];
    view.show(rows, this.cursor);
    setNote?.(row?.note ?? '');
    if (row) menu.onRow?.(row);
    const sideways = row?.adjust ? 'Change' : menu.turn?.[0];
    const hasNeighbour = view.beside(this.cursor, 1) !== this.cursor;
    const hints: (Hint | undefined)[] = [
      sideways ? ['←→', sideways] : row && [hasNeighbour ? '✚' : '↑↓', 'Move'],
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

  /** The row's label is announced first. Any notice was announced when it came. */
  private moveTo(index: number): void {
    if (index === this.cursor) return;
    this.cursor = index;
    this.app.sound.cue('move');
    this.app.handheld.announce(this.redraw());
  }

  private activate(row: Row | undefined, side: number): void {
    if (row?.choose) this.act('confirm', row.choose);
    else if (row?.adjust) this.act('move', () => row.adjust?.(side));
    else if (row?.dim) this.app.sound.cue('refuse');
  }

  private goBack(): void {
    const { back } = this.shown.menu;
    if (back) this.act('back', back[1]);
  }
}
