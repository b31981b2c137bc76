/** A screen with a menu. It moves the cursor, takes taps, sounds each move and announces each row. */

import { today } from '../app/app.ts';
import { nameOf } from '../app/hints.ts';
import type { ScreenName } from '../app/places.ts';
import { type Box, contains } from '../art/panel.ts';
import type { Control } from '../game/buttons.ts';
import { wrap } from '../game/integers.ts';
import { SCREEN } from '../game/run.ts';
import { addMenu, type MenuLayout, type MenuView, type Row } from '../views/menu.ts';
import { addHints, addParagraph, BACK_ARROW, type Hint, TAB } from '../views/page.ts';
import { t } from '../words/index.ts';
import { Screen, type Touch } from './screen.ts';

export interface Menu {
  /** Announced as the screen opens. */
  readonly name: string;
  /** Places the rows that have no box of their own. */
  readonly layout?: MenuLayout;
  /** Asked again after each change, so the rows always show the present values. */
  readonly rows: () => readonly Row[];
  /** The id of the row that the cursor starts on, if not the first. */
  readonly first?: string;
  /** Where the chosen row's note goes. */
  readonly noteBox?: Box;
  /** Writes the chosen row's name, where its tile has no room for it. */
  readonly onRow?: (row: Row) => void;
  /** The hint for Left or Right, where the screen answers them itself. */
  readonly sideways?: Hint;
  /** What Left and Right do to the whole page, and their word in the hints. */
  readonly turn?: readonly [hint: string, act: (by: number) => void];
}

interface Shown {
  readonly menu: Menu;
  readonly view: MenuView;
  readonly setNote?: (text: string) => void;
  readonly setHints: (hints: readonly Hint[]) => void;
}

/** The id of the row that the cursor was last on, for each place that can be gone back to. */
const cursors = new WeakMap<object, string>();

export abstract class MenuScreen<Name extends ScreenName = ScreenName> extends Screen<Name> {
  /** Whether the screen is built anew when the date, the save or the device changes. If not, only its rows are. */
  protected readonly staysCurrent: boolean = true;
  private shown!: Shown;
  /** The row that a finger came down on. */
  private touched?: string;
  private circumstances = '';
  private resting?: string;
  private rebuilding = false;

  /** Draws what is around the menu, and describes the menu. */
  protected abstract build(): Menu;

  /** Back's word in the hints. Without one, Back does nothing. */
  protected backHint(): string | undefined {
    return t('hint.back');
  }

  /** The button that the hints name for choosing a row. */
  protected chooser(): 'fire' | 'start' {
    return this.resting ? 'start' : 'fire';
  }

  protected open(): void {
    const menu = this.build();
    const setNote = menu.noteBox && addParagraph(this, menu.noteBox, { ink: 'L', align: 'centre' });
    this.shown = { menu, view: addMenu(this, menu.layout), setNote, setHints: addHints(this) };
    this.circumstances = this.circumstancesNow();
    const row = this.redraw();
    if (this.rebuilding) return;
    this.touched = undefined;
    this.say(`${menu.name}. ${row}`);
  }

  protected override frame(_milliseconds: number): void {
    const changed = this.circumstances !== this.circumstancesNow();
    if (changed && this.staysCurrent) this.rebuild();
    else if (changed || this.resting !== this.app.guard.resting()) this.redraw();
    this.circumstances = this.circumstancesNow();
  }

  /** Builds the screen anew, with the cursor where it is and nothing announced. */
  protected rebuild(): void {
    this.rebuilding = true;
    this.game.scene.start(this.sys.settings.key, this.place);
    this.rebuilding = false;
  }

  /** Nothing, while no press would count. */
  chosenRow(): Row | undefined {
    return this.app.guard.resting() === 'all' ? undefined : this.shown.menu.rows()[this.cursor()];
  }

  press(control: Control, repeat: boolean): void {
    const { menu, view } = this.shown;
    const [rows, cursor] = [menu.rows(), this.cursor()];
    const [row, by] = [rows[cursor], control === 'up' || control === 'left' ? -1 : 1];
    if (control === 'back') this.pressBack();
    else if (control === 'fire' || control === 'start') this.activate(row, 1);
    else if (control === 'up' || control === 'down') this.moveTo(rows[wrap(cursor + by, rows.length || 1)]);
    else if (row?.adjust) this.act('move', () => row.adjust?.(by));
    else if (!menu.turn) this.moveTo(rows[view.beside(cursor, by)]);
    else if (!repeat) this.act('move', () => menu.turn?.[1](by));
  }

  override touch(touch: Touch): void {
    const { noteBox, turn, rows } = this.shown.menu;
    const hit = this.shown.view.rowAt(touch);
    const row = hit && rows()[hit.index];
    if (touch.phase === 'down') {
      // A first tap on a setting's label only shows its note.
      const browses = hit?.side === 0 && hit.index !== this.cursor() && row?.adjust;
      this.touched = browses ? undefined : row?.id;
      if (row) this.moveTo(row);
      else if (noteBox && contains(BACK_ARROW, touch)) this.pressBack();
      else if (turn && contains(TAB, touch)) this.act('move', () => turn[1](touch.x < SCREEN / 2 ? -1 : 1));
    } else if (touch.phase === 'up' && row && row.id === this.touched) {
      this.touched = undefined;
      this.activate(row, hit.side);
    }
  }

  override switchSound(): void {
    super.switchSound();
    this.redraw();
  }

  /** The id of the row that the cursor is on. */
  protected chosenId(): string | undefined {
    return this.shown.menu.rows()[this.cursor()]?.id;
  }

  protected isOnChosenRow(touch: Touch): boolean {
    return this.shown.view.rowAt(touch)?.index === this.cursor();
  }

  protected setCursor(id: string): void {
    cursors.set(this.place, id);
  }

  /** Shows the rows as they now are, and returns the chosen one in words. They are dim while Fire would not count. */
  protected redraw(): string {
    const { menu, view, setNote, setHints } = this.shown;
    const [rows, cursor] = [menu.rows(), this.cursor()];
    const row = rows[cursor];
    this.resting = this.app.guard.resting();
    view.show(rows, cursor, this.resting !== undefined);
    setNote?.(row?.note ?? '');
    if (row) menu.onRow?.(row);
    const sideways = row?.adjust ? t('hint.change') : menu.turn?.[0];
    const [hasNeighbour, back] = [view.beside(cursor, 1) !== cursor, this.backHint()];
    const hints: (Hint | undefined)[] = [
      (row && menu.sideways) ??
        (sideways ? ['←→', sideways] : rows[1] && [hasNeighbour ? '✚' : '↑↓', t('hint.move')]),
      row?.choose && [nameOf(this.app, this.chooser()), t('hint.choose')],
      back === undefined ? undefined : [nameOf(this.app, 'back'), back],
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

  private circumstancesNow(): string {
    return `${today()} ${this.app.revision} ${this.app.handheld.device()}`;
  }

  private cursor(): number {
    const { rows, first } = this.shown.menu;
    const wanted = cursors.get(this.place) ?? first;
    return Math.max(
      0,
      rows().findIndex(({ id }) => id === wanted),
    );
  }

  /** The row's label is announced first. Any notice was announced when it came. */
  private moveTo(row: Row | undefined): void {
    if (!row || row.id === this.chosenId()) return;
    this.setCursor(row.id);
    this.app.sound.cue('move');
    this.app.handheld.announce(this.redraw());
  }

  private activate(row: Row | undefined, side: number): void {
    if (row) this.setCursor(row.id);
    if (row?.choose) this.act('confirm', row.choose);
    else if (row?.adjust) this.act('move', () => row.adjust?.(side));
    else if (row?.dim) this.app.sound.cue('refuse');
  }

  private pressBack(): void {
    if (this.backHint() !== undefined) this.act('back', () => this.goBack());
  }
}
