/** How to play: for each stage a page of pictures and short lines and one of what pays, and a page for Classic. */

import type { App } from '../../app/app.ts';
import { startRun } from '../../app/launch.ts';
import { stageName } from '../../app/run-words.ts';
import { type Bitmap, stamp } from '../../art/bitmap.ts';
import { fillRounded } from '../../art/panel.ts';
import { wrap } from '../../game/integers.ts';
import { STAGES, type Stage } from '../../game/run.ts';
import type { Host } from '../../views/layers.ts';
import { withFireNamed } from '../../views/look.ts';
import { type Row, row } from '../../views/menu.ts';
import { addPage, addParagraph, addTab, BODY } from '../../views/page.ts';
import { addPays } from '../../views/pays.ts';
import type { StageView } from '../../views/stage-view.ts';
import { STAGE_VIEWS } from '../../views/stages.ts';
import { t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const LEGEND = { top: BODY.y + 19, iconX: BODY.x + 21, textX: BODY.x + 40 } as const;
const PITCH = 18;
/** Two for each stage, and one for Classic. */
const PAGES = 2 * STAGES.length + 1;

interface Page {
  readonly name: string;
  readonly rows: readonly Row[];
  /** Draws what stands above the rows, which begin at `bottom`. Returns it in words. */
  readonly draw: (bitmap: Bitmap, bottom: number) => string;
}

function addLegend(
  host: Host,
  legend: ReturnType<StageView['legend']>,
  bitmap: Bitmap,
  bottom: number,
): string {
  const height = Math.floor((bottom - LEGEND.top) / legend.length);
  legend.forEach(({ icon, text }, i) => {
    const y = LEGEND.top + i * height;
    const box = { x: LEGEND.textX, y, width: BODY.width - 47, height };
    if (i % 2 === 0) fillRounded(bitmap, { x: BODY.x + 5, y, width: BODY.width - 10, height }, 'b');
    stamp(bitmap, icon, LEGEND.iconX - (icon.width >> 1), y + ((height - icon.height) >> 1));
    addParagraph(host, box, { ink: '7' })(withFireNamed(text));
  });
  return legend.map(({ text }) => withFireNamed(text)).join(' ');
}

export class HelpScreen extends MenuScreen<'help'> {
  constructor(app: App) {
    super('help', app);
  }

  protected build(): Menu {
    const { page = 0 } = this.place;
    const stage = STAGES[page >> 1];
    const { name, rows, draw } = stage ? this.stagePage(stage, page % 2 === 1) : this.classicPage();
    const top = BODY.y + BODY.height - 4 - rows.length * PITCH;
    const words = draw(addPage(this, t('help.heading')).bitmap, top);
    const turn = (by: number): void => this.go({ screen: 'help', page: wrap(page + by, PAGES) });
    addTab(this, name, page, PAGES);
    return {
      name: `${t('help.heading')} ${name}. ${words.replace(/\.$/, '')}`,
      layout: { x: BODY.x + 5, y: top, width: BODY.width - 10, pitch: PITCH },
      rows: () => rows,
      turn: [t('hint.page'), turn],
    };
  }

  private stagePage(stage: Stage, isPays: boolean): Page {
    const values = { stage: stageName(stage) };
    const lesson = row('mode.lesson', () => startRun(this.app, { options: { stage, mode: 'lesson' } }), {
      value: t('help.learn', values),
    });
    return {
      name: t(isPays ? 'pays.heading' : 'course.arcade', values),
      rows: [lesson],
      draw: (bitmap, bottom) =>
        isPays ? addPays(this, bitmap, stage) : addLegend(this, STAGE_VIEWS[stage].legend(), bitmap, bottom),
    };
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
    return {
      name: t('help.classicAndLab'),
      rows: [...rows, lab],
      draw: (bitmap, bottom) => addLegend(this, legend, bitmap, bottom),
    };
  }
}
