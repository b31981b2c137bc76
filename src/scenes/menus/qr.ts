/** The link to the player's run, or to the top of a board, as a QR code for a phone across the table. */

import type { App } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import { racerMarks, scoreWith } from '../../app/race-words.ts';
import { linkOf, packBoard, sentName } from '../../app/sharing.ts';
import type { Control } from '../../game/buttons.ts';
import { type Packed, packRuns } from '../../progress/sending.ts';
import { addHints, addPage, addParagraph, BODY, type Hint, NOTE_BOX } from '../../views/page.ts';
import { addQrCode, MOST_QR_CHARACTERS } from '../../views/qr.ts';
import { sentences, t } from '../../words/index.ts';
import { Screen, type Touch } from '../screen.ts';

const fits = (packed: Packed): boolean => linkOf(packed).length <= MOST_QR_CHARACTERS;

export class QrScreen extends Screen<'qr'> {
  constructor(app: App) {
    super('qr', app);
  }

  protected open(): void {
    const { app } = this;
    const { options, own, board } = this.place;
    const packed =
      board || !own ? packBoard(app, options, fits) : packRuns([own], app.store.get().settings.name);
    const shown = packed && fits(packed) ? packed : undefined;
    const caption = shown ? this.captionOf(shown) : t('qr.tooLong');
    if (shown) addQrCode(this, linkOf(shown), caption);
    else {
      addPage(this, t('qr.heading'));
      addParagraph(this, { ...NOTE_BOX, y: BODY.y + 80 }, { ink: '7', align: 'centre' })(caption);
    }
    const other: Hint[] = own ? [[nameOf(app, 'fire'), t(board ? 'qr.showRun' : 'qr.showBoard')]] : [];
    addHints(this)([...other, [nameOf(app, 'back'), t('hint.back')]]);
    this.say(sentences(t('qr.heading'), caption));
  }

  /** A code that is partly covered does not scan. */
  protected override offerNotice(): boolean {
    return false;
  }

  private captionOf({ racers }: Packed): string {
    const [only, other] = racers;
    if (!only || other) return t('qr.top', { count: racers.length });
    return `${sentName(this.app, only)} ${scoreWith(only.score, racerMarks(this.place.options, only))}`;
  }

  press(control: Control, repeat: boolean): void {
    const { own, board } = this.place;
    if (repeat) return;
    this.app.sound.cue(control === 'back' ? 'back' : 'move');
    if (control === 'back' || !own) this.goBack();
    else this.go({ ...this.place, board: !board });
  }

  override touch({ phase }: Touch): void {
    if (phase === 'down') this.press('fire', false);
  }
}
