/** How to play: a page of pictures and short lines for each stage, with its lesson, and a page for Classic. */

import type { App } from '../../app/app.ts';
import { STAGE_FACTS } from '../../app/stage-facts.ts';
import { stamp } from '../../art/bitmap.ts';
import { fillRounded } from '../../art/panel.ts';
import { wrap } from '../../game/integers.ts';
import { STAGES, type Stage } from '../../game/run.ts';
import { withFireNamed } from '../../views/look.ts';
import type { Row } from '../../views/menu.ts';
import { addPage, addParagraph, addTab, BODY } from '../../views/page.ts';
import type { StageView } from '../../views/stage-view.ts';
import { STAGE_VIEWS } from '../../views/stages.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const LEGEND = { top: BODY.y + 19, iconX: BODY.x + 21, textX: BODY.x + 40 } as const;
const PITCH = 18;
const PAGES = STAGES.length + 1;

interface Page {
  readonly name: string;
  readonly legend: ReturnType<StageView['legend']>;
  readonly rows: readonly Row[];
}

export class HelpScreen extends MenuScreen {
  private page = 0;

  constructor(app: App) {
    super('help', app);
  }

  protected build(): Menu {
    const stage = STAGES[this.page];
    const { name, legend, rows } = stage ? this.stagePage(stage) : this.classicPage();
    const { bitmap } = addPage(this, 'How to play');
    const top = BODY.y + BODY.height - 4 - rows.length * PITCH;
    const height = Math.floor((top - LEGEND.top) / legend.length);
    addTab(this, name, this.page, PAGES);
    legend.forEach(({ icon, text }, i) => {
      const y = LEGEND.top + i * height;
      if (i % 2 === 0) fillRounded(bitmap, { x: BODY.x + 5, y, width: BODY.width - 10, height }, 'b');
      stamp(bitmap, icon, LEGEND.iconX - (icon.width >> 1), y + ((height - icon.height) >> 1));
      addParagraph(
        this,
        { x: LEGEND.textX, y, width: BODY.width - 47, height },
        { ink: '7' },
      )(withFireNamed(text));
    });
    const turn = (by: number): void => {
      this.page = wrap(this.page + by, PAGES);
      this.cursor = 0;
      this.go('help');
    };
    const words = legend.map(({ text }) => withFireNamed(text)).join(' ');
    return {
      name: `How to play ${name}. ${words.replace(/\.$/, '')}`,
      layout: { x: BODY.x + 5, y: top, width: BODY.width - 10, pitch: PITCH },
      rows: () => rows,
      back: ['Title', () => this.go('title')],
      turn: ['Page', turn],
    };
  }

  private stagePage(stage: Stage): Page {
    const { name } = STAGE_FACTS[stage];
    const lesson = {
      label: 'Lesson',
      value: `Learn ${name} by playing`,
      choose: () => this.play({ stage, mode: 'lesson' }),
    };
    return { name: `${name} Arcade`, legend: STAGE_VIEWS[stage].legend(), rows: [lesson] };
  }

  private classicPage(): Page {
    const legend = STAGES.flatMap((stage) =>
      STAGE_VIEWS[stage]
        .legend()
        .slice(0, 1)
        .map(({ icon }) => ({ icon, text: STAGE_FACTS[stage].classicHelp })),
    );
    const rows = STAGES.map((stage) => ({
      label: `Classic ${STAGE_FACTS[stage].name}`,
      choose: () => this.play({ stage, mode: 'classic' }),
    }));
    return { name: 'Classic', legend, rows };
  }
}
