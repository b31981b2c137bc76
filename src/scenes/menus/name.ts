/** Asks for a name: in a real text field, or with a d-pad from a grid of letters. */

import { type App, notify } from '../../app/app.ts';
import type { Control } from '../../game/buttons.ts';
import { openTextField } from '../../handheld/text-field.ts';
import { inGrid, type Row, row } from '../../views/menu.ts';
import { addPage, BODY, NOTE_BOX } from '../../views/page.ts';
import { letterTile } from '../../views/tiles.ts';
import { t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const FIELD = { x: BODY.x + 12, y: BODY.y + 9, width: BODY.width - 24, height: 26 } as const;
const BUTTONS = { x: BODY.x + 5, y: BODY.y + 42, columns: 3, width: 71, height: 22 } as const;
const KEYS = { x: BODY.x + 8, y: BODY.y + 72, columns: 13, width: 16, height: 17 } as const;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 -.';

export class NameScreen extends MenuScreen<'name'> {
  protected override noticeTop = BODY.y + 70;
  protected override readonly staysCurrent = false;
  private text = '';
  private field!: ReturnType<typeof openTextField>;

  constructor(app: App) {
    super('name', app);
  }

  protected build(): Menu {
    const { heading, value, most } = this.place;
    this.text = value;
    addPage(this, heading);
    this.field = openTextField({
      label: heading,
      value,
      maxLength: most,
      box: FIELD,
      onInput: (text) => {
        this.text = text;
        this.setCursor('name.done');
        this.redraw();
      },
      onEnter: () => this.press('start', false),
      onCancel: () => this.press('back', false),
    });
    this.onClose(this.field.close);
    return { name: heading, noteBox: NOTE_BOX, rows: () => this.rows() };
  }

  /** Start types no letter: it accepts the name, as Enter does. */
  override press(control: Control, repeat: boolean): void {
    if (control === 'start' && this.chosenId()?.length === 1) this.setCursor('name.done');
    super.press(control, repeat);
  }

  /** The note shows what will be kept, if that is not what was typed. */
  private rows(): Row[] {
    const { clean, value } = this.place;
    const name = clean(this.text);
    const note = name && name !== this.text.trim() ? t('name.shownAs', { name }) : this.place.note;
    const buttons = inGrid(BUTTONS, [
      row('name.done', () => this.accept(this.text)),
      row('name.erase', () => this.type([...this.text].slice(0, -1).join(''))),
      row('name.skip', () => this.accept(value)),
    ]);
    const letters = inGrid(
      KEYS,
      [...LETTERS].map((letter) => ({
        id: letter,
        label: letter.trim() || t('name.space'),
        face: letterTile(letter),
        choose: () => this.type(this.text + letter),
      })),
    );
    // Down leads into the letters, but on a keyboard, where Left and Right move the caret, along the buttons first.
    const all = this.isTyping() ? [...buttons, ...letters] : buttons.toSpliced(1, 0, ...letters);
    return all.map((each) => ({ ...each, note }));
  }

  protected override chooser(): 'fire' | 'start' {
    return this.isTyping() ? 'start' : super.chooser();
  }

  private isTyping(): boolean {
    return this.app.handheld.device() === 'keyboard';
  }

  private type(text: string): void {
    this.text = text.slice(0, this.place.most);
    this.field.set(this.text);
  }

  private accept(text: string): void {
    const { clean, accept } = this.place;
    if (text.trim() && !clean(text)) notify(this.app, t('name.noLetters'));
    else {
      this.goBack();
      accept(clean(text));
    }
  }
}
