/** The choice of stage and mode. */

import { contains } from '../art/panel.ts';
import { wrap } from '../game/integers.ts';
import { STAGES, type Stage } from '../game/run.ts';
import { dailySeed, dayOf } from '../progress/daily.ts';
import { bestScore, dailyBest } from '../progress/records.ts';
import type { Entry } from '../progress/save.ts';
import type { Row } from '../views/menu.ts';
import { addPage, BODY } from '../views/page.ts';
import { addStageCard, cardBox } from '../views/stage-card.ts';
import { grouped } from '../views/text.ts';
import type { App } from './app.ts';
import { type Menu, MenuScreen } from './menu-screen.ts';
import type { Touch } from './screen.ts';
import { now } from './session.ts';
import { STAGE_FACTS } from './stage-facts.ts';

const PANEL = { ...BODY, y: 136, height: 86 };

export function nextStage(stage: Stage, by: number): Stage {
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
      layout: { x: PANEL.x + 5, y: PANEL.y + 4, width: PANEL.width - 10, pitch: 16 },
      noteBox: { x: PANEL.x + 4, y: PANEL.y + 69, width: PANEL.width - 8, height: 13 },
      rows: () => this.rows(app.stage),
      back: ['Title', () => this.go('title')],
      turn: ['Stage', (by) => this.show(nextStage(app.stage, by))],
    };
  }

  override touch(touch: Touch): void {
    const stage = STAGES.find((name) => touch.phase === 'down' && contains(cardBox(name), touch));
    if (!stage) super.touch(touch);
    else if (stage === this.app.stage) this.press('fire', false);
    else this.act('move', () => this.show(stage));
  }

  private show(stage: Stage): void {
    this.app.stage = stage;
    this.go('stages');
  }

  private rows(stage: Stage): Row[] {
    const save = this.app.store.get();
    const { pitch } = STAGE_FACTS[stage];
    const { arcade, classic } = save.records[stage];
    const best = (entry?: Entry): string | undefined =>
      entry && `${grouped(entry.score)}${entry.speed < 100 ? ` at ${entry.speed}%` : ''}`;
    return [
      {
        label: 'Arcade',
        value: best(arcade[0]),
        note: pitch.arcade,
        choose: () => this.play({ stage, mode: 'arcade' }),
      },
      {
        label: 'Daily challenge',
        value: best(dailyBest(save, stage, now())),
        note: `The same run for everyone on ${dayOf(now())}.`,
        choose: () => this.play({ stage, mode: 'arcade', seed: dailySeed(stage, now()) }),
      },
      {
        label: 'Classic',
        value: best(classic[0]),
        note: pitch.classic,
        choose: () => this.play({ stage, mode: 'classic' }),
      },
      { label: 'Practice', note: 'Replay a part that you have reached.', choose: () => this.go('practice') },
    ];
  }
}
