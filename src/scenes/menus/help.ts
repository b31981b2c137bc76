/** How to play: a page of pictures and short lines for each stage, with its lesson, and a page for Classic. */

import type { App } from '../../app/app.ts';
import { startRun } from '../../app/launch.ts';
import { stageName } from '../../app/run-words.ts';
import { stamp } from '../../art/bitmap.ts';
import { fillRounded } from '../../art/panel.ts';
import { wrap } from '../../game/integers.ts';
import { STAGES, type Stage } from '../../game/run.ts';
import { withFireNamed } from '../../views/look.ts';
import { type Row, row } from '../../views/menu.ts';
import { addPage, addParagraph, addTab, BODY } from '../../views/page.ts';
import type { StageView } from '../../views/stage-view.ts';
import { STAGE_VIEWS } from '../../views/stages.ts';
import { t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const LEGEND = { top: BODY.y + 19, iconX: BODY.x + 21, textX: BODY.x + 40 } as const;
const PITCH = 18;
const PAGES = STAGES.length + 1;

interface Page {
  readonly name: string;
  readonly legend: ReturnType<StageView['legend']>;
  readonly rows: readonly Row[];
}

export class HelpScreen extends MenuScreen<'help'> {
  constructor(app: App) {
    super('help', app);
  }

  protected build(): Menu {
    const { page = 0 } = this.place;
    const stage = STAGES[page];
    const { name, legend, rows } = stage ? this.stagePage(stage) : this.classicPage();
    const { bitmap } = addPage(this, t('help.heading'));
    const top = BODY.y + BODY.height - 4 - rows.length * PITCH;
    const height = Math.floor((top - LEGEND.top) / legend.length);
    addTab(this, name, page, PAGES);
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
    const turn = (by: number): void => this.go({ screen: 'help', page: wrap(page + by, PAGES) });
    const words = legend.map(({ text }) => withFireNamed(text)).join(' ');
    return {
      name: `${t('help.heading')} ${name}. ${words.replace(/\.$/, '')}`,
      layout: { x: BODY.x + 5, y: top, width: BODY.width - 10, pitch: PITCH },
      rows: () => rows,
      turn: [t('hint.page'), turn],
    };
  }

  private stagePage(stage: Stage): Page {
    const values = { stage: stageName(stage) };
    const lesson = row('mode.lesson', () => startRun(this.app, { options: { stage, mode: 'lesson' } }), {
      value: t('help.learn', values),
    });
    return { name: t('course.arcade', values), legend: STAGE_VIEWS[stage].legend(), rows: [lesson] };
  }

  private classicPage(): Page {
    const legend = STAGES.flatMap((stage) =>
      STAGE_VIEWS[stage]
        .legend()
        .slice(0, 1)
        .map(({ icon }) => ({ icon, text: t(`help.classic.${stage}`) })),
    );
    const rows = STAGES.map((stage) => ({
      id: stage,
      label: t('help.classic', { stage: stageName(stage) }),
      choose: () => startRun(this.app, { options: { stage, mode: 'classic' } }),
    }));
    const lab = row('help.lab', () => this.go('lab'), { value: t('help.lab.value') });
    return { name: t('help.classicAndLab'), legend, rows: [...rows, lab] };
  }
}
