/** A course's whole board. A row opens the card on that run, to race it, watch it or forget it. Right debriefs it. */

import { type App, notify } from '../../app/app.ts';
import { open, placeBefore } from '../../app/navigation.ts';
import { racerAsides, standingLine } from '../../app/race-words.ts';
import { debrief, pairOfRow, whyNoDebrief } from '../../app/review.ts';
import { titleOf } from '../../app/sharing.ts';
import type { Control } from '../../game/buttons.ts';
import { isSlowed } from '../../progress/ranking.ts';
import { type Racer, racersOn, usualGhost } from '../../progress/rivals.ts';
import { withGraphIcon } from '../../views/debrief.ts';
import type { Row } from '../../views/menu.ts';
import { addPage, addParagraph, BODY, pageLayout } from '../../views/page.ts';
import { standingFace } from '../../views/standings.ts';
import { addText } from '../../views/text.ts';
import { formatList, sentences, t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';
import type { Touch } from '../screen.ts';

const LINES = 9;

/** Pixels at the right of a row that its score leaves free. */
const ROW_END = 12;

/** Pixels from the panel's right edge within which a tap means the icon there. */
const ICON_REACH = 28;

export class BoardScreen extends MenuScreen<'board'> {
  constructor(app: App) {
    super('board', app);
  }

  protected build(): Menu {
    const { app } = this;
    const [{ options }, save] = [this.place, app.store.get()];
    const [racers, title] = [racersOn(save, options), titleOf(app, options)];
    const rows = racers.map((racer) => this.row(racers, racer));
    const { layout, noteBox } = pageLayout(16, 19);
    app.sound.music('title');
    addPage(this, t('board.heading'));
    addText(this, BODY.x + BODY.width / 2, BODY.y + 7, title, { align: 'centre', ink: 'p' });
    if (rows.length === 0)
      addParagraph(this, { ...noteBox, y: BODY.y + 70 }, { ink: '7', align: 'centre' })(t('board.empty'));
    return {
      name: sentences(t('board.heading'), title, rows.length === 0 && t('board.empty')),
      layout: { ...layout, lines: LINES },
      noteBox,
      rows: () => rows,
      sideways: ['→', t('debrief.heading')],
      first: usualGhost(save, options)?.slot,
    };
  }

  override press(control: Control, repeat: boolean): void {
    if (control === 'right' && !repeat) this.debriefRow();
    else super.press(control, repeat);
  }

  /** The finger that came down on the row has already moved the cursor there. */
  override touch(touch: Touch): void {
    const isOnIcon = touch.x >= BODY.x + BODY.width - ICON_REACH && this.isOnChosenRow(touch);
    if (touch.phase === 'up' && isOnIcon) this.debriefRow();
    else super.touch(touch);
  }

  private debriefRow(): void {
    const { app } = this;
    const [{ options }, save] = [this.place, app.store.get()];
    const racer = racersOn(save, options).find(({ slot }) => slot === this.chosenId());
    const reason = racer?.who === 'bot' && !racer.replay ? t('board.locked') : whyNoDebrief(options, racer);
    if (reason) notify(app, reason);
    else if (racer) this.act('confirm', () => debrief(app, pairOfRow(save, options, racer)));
  }

  private row(racers: readonly Racer[], racer: Racer): Row {
    const { options } = this.place;
    const line = standingLine(options, racers, racer);
    const { locked } = line;
    const about = racer.who === 'rival' && isSlowed(racer) ? 'slowed' : racer.who;
    const back = placeBefore(this.place, ['board', 'course']);
    return {
      id: racer.slot,
      label: line.name,
      value: formatList([line.score, ...racerAsides(options, racer)]),
      note: t(locked ? 'board.locked' : `board.${about}`),
      dim: locked,
      face: withGraphIcon(standingFace(line, ROW_END), whyNoDebrief(options, racer) !== undefined),
      choose: locked ? undefined : () => open(this.app, { screen: 'course', options, focus: racer, back }),
    };
  }
}
