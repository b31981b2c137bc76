/** A stage's trials as a grid of pictures. One that has a finish or a rival opens its card. */

import type { App } from '../../app/app.ts';
import { startRun } from '../../app/launch.ts';
import { bestsInWords, stageName } from '../../app/run-words.ts';
import { stageTabs } from '../../app/stage-tabs.ts';
import type { Trial } from '../../game/trials.ts';
import { boardOf } from '../../progress/boards.ts';
import { type TrialStanding, trialOptions, trialStanding, trialsOf } from '../../progress/trials.ts';
import { inGrid, type Row } from '../../views/menu.ts';
import { addPage, addRowName, BODY, NOTE_BOX } from '../../views/page.ts';
import { trialTile } from '../../views/tiles.ts';
import { formatList, t } from '../../words/index.ts';
import { trialIdea, trialName } from '../../words/rules.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const GRID = { x: BODY.x + 4, y: BODY.y + 19, columns: 4, width: 54, height: 45 } as const;

function standingInWords({ bests, par: made, wonBy, open }: TrialStanding): string {
  if (!open || !wonBy) return t(open ? 'trials.new' : 'value.locked').toLowerCase();
  const par = made && t(`par.${made}.word`);
  const won = !par ? t('trials.noPar') : wonBy.kind === 'best' ? par : t('trials.assistedPar', { par });
  return formatList([won, bestsInWords(bests)]);
}

export class TrialsScreen extends MenuScreen<'trials'> {
  constructor(app: App) {
    super('trials', app);
  }

  protected build(): Menu {
    const { stage, store, sound, session } = this.app;
    const trials = trialsOf(stage).map((trial) => ({ trial, ...trialStanding(store.get(), trial) }));
    const tiles = trials.map(({ trial, ...standing }) => this.tile(trial, standing));
    const rows = [...inGrid(GRID, tiles), ...stageTabs(this.app)];
    const played = trials.find(({ trial }) => trial.id === session?.options.trial);
    const name = t('trials.heading', { stage: stageName(stage) });
    sound.music('title');
    addPage(this, t('mode.trials'));
    return {
      name,
      noteBox: NOTE_BOX,
      rows: () => rows,
      first: (played ?? trials.find(({ open, wonBy }) => open && !wonBy))?.trial.id,
      onRow: addRowName(this, NOTE_BOX.y - 8),
    };
  }

  /** The tile has the best. A slowed finish that gives it its score or its badge is marked. */
  private tile(trial: Trial, standing: TrialStanding): Row {
    const { open, bests, par, wonBy } = standing;
    const options = trialOptions(trial);
    const slowed = wonBy && wonBy.kind !== 'best' ? wonBy.entry.speed : undefined;
    const face = trialTile(trial, { open, score: bests[0]?.entry.score, par, slowed });
    const tile = { id: trial.id, label: trialName(trial), value: standingInWords(standing), face };
    if (!open) return { ...tile, dim: true, note: t('trials.locked') };
    const hasCard = wonBy || boardOf(this.app.store.get(), options);
    const choose = (): void =>
      hasCard ? this.go({ screen: 'course', options }) : startRun(this.app, { options });
    return { ...tile, note: trialIdea(trial), choose };
  }
}
