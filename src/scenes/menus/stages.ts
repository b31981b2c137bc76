/** The choice of stage and mode. */

import { type App, chooseStage, today } from '../../app/app.ts';
import { startRun } from '../../app/launch.ts';
import { open } from '../../app/navigation.ts';
import { shownBest, stageName } from '../../app/run-words.ts';
import { contains } from '../../art/panel.ts';
import type { RunOptions } from '../../game/index.ts';
import { wrap } from '../../game/integers.ts';
import { STAGES, type Stage } from '../../game/run.ts';
import { bestsIn, bestsOn, scoreOf } from '../../progress/bests.ts';
import { dailyOptions, streakOf } from '../../progress/calendar.ts';
import { needsLesson, trialsFinished } from '../../progress/next.ts';
import { trialsOf } from '../../progress/trials.ts';
import { type Row, row } from '../../views/menu.ts';
import { addPage, BODY } from '../../views/page.ts';
import { addStageCard, cardBox } from '../../views/stage-card.ts';
import { formatDay, t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';
import type { Touch } from '../screen.ts';

const PANEL = { ...BODY, y: 120, height: 104 };

export class StagesScreen extends MenuScreen<'stages'> {
  constructor(app: App) {
    super('stages', app);
  }

  protected build(): Menu {
    const { app } = this;
    app.sound.music('title');
    const sheet = addPage(this, t('stages.heading'), [PANEL]);
    for (const stage of STAGES) {
      const best = scoreOf(bestsIn(app.store.get(), stage, 'arcade')) ?? 0;
      addStageCard(this, sheet, { stage, name: stageName(stage), best, chosen: stage === app.stage });
    }
    const rows = this.rows(app.stage);
    const beside = (by: number): Stage =>
      STAGES[wrap(STAGES.indexOf(app.stage) + by, STAGES.length)] ?? app.stage;
    return {
      name: t('stages.name', { stage: stageName(app.stage) }),
      layout: { x: PANEL.x + 5, y: PANEL.y + 4, width: PANEL.width - 10, pitch: 14 },
      noteBox: { x: PANEL.x + 4, y: PANEL.y + 88, width: PANEL.width - 8, height: 13 },
      rows: () => rows,
      turn: [t('hint.stage'), (by) => this.show(beside(by))],
    };
  }

  override touch(touch: Touch): void {
    const stage = STAGES.find((name) => touch.phase === 'down' && contains(cardBox(name), touch));
    if (!stage) super.touch(touch);
    else if (stage === this.app.stage) this.press('fire', false);
    else this.act('move', () => this.show(stage));
  }

  private show(stage: Stage): void {
    chooseStage(this.app, stage);
    open(this.app, this.place);
  }

  private rows(stage: Stage): Row[] {
    const [save, day] = [this.app.store.get(), today()];
    const play = (options: RunOptions) => (): void => startRun(this.app, { options });
    const count = streakOf(save, day);
    const rows = [
      row('mode.arcade', play({ stage, mode: 'arcade' }), {
        value: shownBest(bestsIn(save, stage, 'arcade')),
        note: t(`stages.pitch.${stage}`),
      }),
      row('mode.trials', () => this.go('trials'), {
        value: `${trialsFinished(save, stage)}/${trialsOf(stage).length}`,
        note: t('stages.trials'),
      }),
      row('mode.daily', () => play(dailyOptions(stage, today()))(), {
        value: shownBest(bestsOn(save, dailyOptions(stage, day))),
        note: t('stages.daily', { day: formatDay(day, 'month') }),
      }),
      row('mode.calendar', () => this.go('calendar'), {
        value: count > 0 ? t('daily.streak', { count }) : undefined,
        note: t('stages.calendar'),
      }),
      row('mode.classic', play({ stage, mode: 'classic' }), {
        value: shownBest(bestsIn(save, stage, 'classic')),
        note: t('stages.classic'),
      }),
    ];
    // Someone who has yet to take the lesson has nothing to practise.
    return needsLesson(save, stage)
      ? [
          row('mode.lesson', play({ stage, mode: 'lesson' }), {
            note: t('next.lesson', { stage: stageName(stage) }),
          }),
          ...rows,
        ]
      : [...rows, row('mode.practice', () => this.go('practice'), { note: t('stages.practice') })];
  }
}
