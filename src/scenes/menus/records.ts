/** All that the player has won in a stage: their bests, the trials' badges and the medals. */

import { type App, today } from '../../app/app.ts';
import { shownBest, stageName } from '../../app/run-words.ts';
import { stageTabs } from '../../app/stage-tabs.ts';
import { fillRect } from '../../art/draw.ts';
import { medalPicture } from '../../art/medals.ts';
import { MULTIPLIER } from '../../game/grades.ts';
import { bestsIn } from '../../progress/bests.ts';
import { streakOf } from '../../progress/calendar.ts';
import { MEDALS } from '../../progress/medals.ts';
import { trialStanding, trialsOf, trialsTotal } from '../../progress/trials.ts';
import { inGrid, type Row, row } from '../../views/menu.ts';
import { addCaption, addPage, BODY, NOTE_BOX } from '../../views/page.ts';
import { badgeShelf, pictureTile } from '../../views/tiles.ts';
import { formatList, formatNumber, t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const LINES = { x: BODY.x + 5, y: BODY.y + 20, columns: 1, width: BODY.width - 10, height: 13 } as const;
const TRIALS = { ...LINES, y: LINES.y + 3 * LINES.height, height: 29 } as const;
const MEDAL_GRID = { x: BODY.x + 7, y: BODY.y + 104, columns: 6, width: 35, height: 29 } as const;

export class RecordsScreen extends MenuScreen<'records'> {
  constructor(app: App) {
    super('records', app);
  }

  protected build(): Menu {
    const { app } = this;
    const medals = this.medalRows();
    const won = `${medals.filter(({ dim }) => !dim).length}/${medals.length}`;
    const rows = [...this.scoreRows(), this.trialsRow(), ...inGrid(MEDAL_GRID, medals), ...stageTabs(app)];
    app.sound.music('title');
    const { bitmap } = addPage(this, t('records.heading'));
    fillRect(bitmap, LINES.x + 2, MEDAL_GRID.y - 14, LINES.width - 4, 1, 'c');
    addCaption(this, MEDAL_GRID.y - 10, t('medals.heading'), won);
    return {
      name: `${t('records.heading')}: ${stageName(app.stage)}. ${t('medals.heading')} ${won}`,
      noteBox: NOTE_BOX,
      rows: () => rows,
    };
  }

  private scoreRows(): Row[] {
    const { stage, store } = this.app;
    const count = streakOf(store.get(), today());
    const table = (mode: 'arcade' | 'classic'): Row =>
      row(`mode.${mode}`, () => this.go({ screen: 'scores', mode }), {
        value: shownBest(bestsIn(store.get(), stage, mode)) ?? '-',
        note: t('records.standard.note'),
      });
    const daily = row('mode.daily', () => this.go('calendar'), {
      value: t('daily.streak', { count }),
      note: t('stages.calendar'),
    });
    return inGrid(LINES, [table('arcade'), table('classic'), daily]);
  }

  private trialsRow(): Row {
    const { stage, store } = this.app;
    const pars = trialsOf(stage).map((trial) => trialStanding(store.get(), trial).par);
    const counts = [...new Set(pars)].flatMap((par) =>
      par ? [`${t(`par.${par}.name`)} ${formatNumber(pars.filter((each) => each === par).length)}`] : [],
    );
    const trials = row('mode.trials', () => this.go('trials'), {
      value: t('trials.total', { score: trialsTotal(store.get(), stage) }),
      note: formatList(counts) || t('stages.trials'),
      box: TRIALS,
    });
    return { ...trials, face: badgeShelf(trials, pars) };
  }

  private medalRows(): Row[] {
    const { stage, store } = this.app;
    return MEDALS.filter((medal) => medal.stage === stage).map(({ id }) => {
      const [won, label] = [store.get().medals.includes(id), t(`medal.${id}.name`)];
      return {
        id,
        label,
        value: t(won ? 'medals.won' : 'medals.notWon'),
        face: pictureTile(medalPicture(id, won)),
        dim: !won,
        note: `${label.toUpperCase()} · ${t(`medal.${id}.feat`, MULTIPLIER)}`,
      };
    });
  }
}
