/** The choice of stage and mode. */

import type { App } from '../../app/app.ts';
import { now } from '../../app/session.ts';
import { STAGE_FACTS } from '../../app/stage-facts.ts';
import { contains } from '../../art/panel.ts';
import { wrap } from '../../game/integers.ts';
import { STAGES, type Stage } from '../../game/run.ts';
import { streakOf } from '../../progress/calendar.ts';
import { dailySeed, dayOf } from '../../progress/daily.ts';
import { needsLesson } from '../../progress/next.ts';
import { bestScore, dailyBest, trialBest } from '../../progress/records.ts';
import { trialsOf } from '../../progress/trials.ts';
import type { Row } from '../../views/menu.ts';
import { addPage, BODY } from '../../views/page.ts';
import { addStageCard, cardBox } from '../../views/stage-card.ts';
import { grouped } from '../../views/text.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';
import type { Touch } from '../screen.ts';

const PANEL = { ...BODY, y: 120, height: 104 };

function nextStage(stage: Stage, by: number): Stage {
  return STAGES[wrap(STAGES.indexOf(stage) + by, STAGES.length)] ?? stage;
}

export class StagesScreen extends MenuScreen {
  constructor(app: App) {
    super('stages', app);
  }

  protected build(): Menu {
    const { app } = this;
    app.sound.music('title');
    const sheet = addPage(this, 'Stages', [PANEL]);
    for (const stage of STAGES) {
      const best = bestScore(app.store.get(), stage, 'arcade');
      addStageCard(this, sheet, { stage, name: STAGE_FACTS[stage].name, best, chosen: stage === app.stage });
    }
    return {
      name: `Stages: ${STAGE_FACTS[app.stage].name}`,
      layout: { x: PANEL.x + 5, y: PANEL.y + 4, width: PANEL.width - 10, pitch: 14 },
      noteBox: { x: PANEL.x + 4, y: PANEL.y + 88, width: PANEL.width - 8, height: 13 },
      rows: () => this.rows(app.stage),
      back: ['Title', () => this.leave()],
      turn: ['Stage', (by) => this.show(nextStage(app.stage, by))],
    };
  }

  override touch(touch: Touch): void {
    const stage = STAGES.find((name) => touch.phase === 'down' && contains(cardBox(name), touch));
    if (!stage) super.touch(touch);
    else if (stage === this.app.stage) this.press('fire', false);
    else this.act('move', () => this.show(stage));
  }

  private leave(): void {
    this.cursor = 0;
    this.go('title');
  }

  private show(stage: Stage): void {
    const save = this.app.store.get();
    // The rows differ by the lesson, so the same place would be another row.
    if (needsLesson(save, stage) !== needsLesson(save, this.app.stage)) this.cursor = 0;
    this.app.stage = stage;
    this.go('stages');
  }

  private rows(stage: Stage): Row[] {
    const save = this.app.store.get();
    const { name, pitch } = STAGE_FACTS[stage];
    const best = (score = 0): string | undefined => (score > 0 ? grouped(score) : undefined);
    const trials = trialsOf(stage);
    const streak = streakOf(save, now());
    const rows: Row[] = [
      {
        label: 'Arcade',
        value: best(bestScore(save, stage, 'arcade')),
        note: pitch.arcade,
        choose: () => this.play({ stage, mode: 'arcade' }),
      },
      {
        label: 'Trials',
        value: `${trials.filter(({ id }) => trialBest(save, id)).length}/${trials.length}`,
        note: 'Short courses, with medals to win.',
        choose: () => this.go('trials'),
      },
      {
        label: 'Daily',
        value: best(dailyBest(save, stage, now())?.score),
        note: `The same run for everyone on ${dayOf(now())}.`,
        choose: () => this.play({ stage, mode: 'arcade', seed: dailySeed(stage, now()) }),
      },
      {
        label: 'Calendar',
        value: streak > 0 ? `Streak ${streak}` : undefined,
        note: 'The dailies of the last five weeks.',
        choose: () => this.go('calendar'),
      },
      {
        label: 'Classic',
        value: best(bestScore(save, stage, 'classic')),
        note: pitch.classic,
        choose: () => this.play({ stage, mode: 'classic' }),
      },
    ];
    const lesson = {
      label: 'Lesson',
      note: `Learn ${name} in a minute.`,
      choose: () => this.play({ stage, mode: 'lesson' }),
    };
    const practice = {
      label: 'Practice',
      note: 'Play a part that you have reached.',
      choose: () => this.go('practice'),
    };
    // Someone who has yet to take the lesson has nothing to practise.
    return needsLesson(save, stage) ? [lesson, ...rows] : [...rows, practice];
  }
}
