/** How to play: a page of pictures and short lines for each stage. */

import { stamp } from '../art/bitmap.ts';
import { contains } from '../art/panel.ts';
import type { Control } from '../game/buttons.ts';
import { STAGES, type Stage } from '../game/run.ts';
import { withFireNamed } from '../views/look.ts';
import { addHints, addPage, addParagraph, BACK_ARROW, BODY } from '../views/page.ts';
import { STAGE_VIEWS } from '../views/stages.ts';
import { addText } from '../views/text.ts';
import type { App } from './app.ts';
import { nameOf } from './hints.ts';
import { Screen, type Touch } from './screen.ts';
import { STAGE_FACTS } from './stage-facts.ts';
import { nextStage } from './stages.ts';

const ROWS = { top: BODY.y + 20, height: 28, iconX: BODY.x + 21, textX: BODY.x + 40 } as const;

export class HelpScreen extends Screen {
  private stage: Stage = STAGES[0];

  constructor(app: App) {
    super('help', app);
  }

  protected open(): void {
    const { app, stage } = this;
    const { name } = STAGE_FACTS[stage];
    const legend = STAGE_VIEWS[stage].legend().map((row) => ({
      ...row,
      text: withFireNamed(row.text),
    }));
    const sheet = addPage(this, 'How to play');
    const tab = `◀  ${name.toUpperCase()}  ${STAGES.indexOf(stage) + 1}/${STAGES.length}  ▶`;
    addText(this, BODY.x + BODY.width / 2, BODY.y + 8, tab, { align: 'centre', ink: 'p' });
    legend.forEach(({ icon, text }, i) => {
      const y = ROWS.top + i * ROWS.height;
      stamp(sheet.bitmap, icon, ROWS.iconX - (icon.width >> 1), y + ((ROWS.height - icon.height) >> 1));
      addParagraph(
        this,
        { x: ROWS.textX, y, width: BODY.width - 46, height: ROWS.height },
        { ink: '7' },
      )(text);
    });
    addHints(this)([
      ['←→', 'Page'],
      [nameOf(app, 'back'), 'Title'],
    ]);
    this.say(`How to play ${name}. ${legend.map(({ text }) => text).join(' ')}`);
  }

  press(control: Control, repeat: boolean): void {
    if (repeat || control === 'up' || control === 'down') return;
    this.app.sound.cue(control === 'back' ? 'back' : 'move');
    if (control !== 'back') this.stage = nextStage(this.stage, control === 'left' ? -1 : 1);
    this.go(control === 'back' ? 'title' : 'help');
  }

  override touch(touch: Touch): void {
    if (touch.phase === 'down') this.press(contains(BACK_ARROW, touch) ? 'back' : 'right', false);
  }
}
