/** A stage's trials as a grid of pictures, and the card of one that has been finished. */

import type { App } from '../../app/app.ts';
import { capitalised, STAGE_FACTS } from '../../app/stage-facts.ts';
import { BADGES } from '../../art/badges.ts';
import { PARS, type Trial } from '../../game/trials.ts';
import { planOfTrial } from '../../progress/plan.ts';
import { listOf } from '../../progress/records.ts';
import { rankOf, type TrialStanding, trialStanding, trialsOf } from '../../progress/trials.ts';
import type { Row } from '../../views/menu.ts';
import { addCaption, addPage, addRowName, BODY } from '../../views/page.ts';
import { doubled } from '../../views/stage-card.ts';
import { thumbnailOf } from '../../views/stages.ts';
import { grouped } from '../../views/text.ts';
import { trialTile } from '../../views/tiles.ts';
import { trialIdea, trialName } from '../../words/rules.ts';
import { inGrid, type Menu, MenuScreen, NOTE_BOX } from '../menu-screen.ts';
import { openCard, replayRow } from './card.ts';

const GRID = { x: BODY.x + 4, y: BODY.y + 17, columns: 4, width: 54, height: 45 } as const;

function standingInWords({ best, medal, open }: TrialStanding): string {
  if (!open) return 'locked';
  return best ? `${medal ?? 'no medal'}, best ${grouped(best.score)}` : 'new';
}

export class TrialsScreen extends MenuScreen {
  /** The stage and the run that the grid last showed. When either changes, the cursor is placed afresh. */
  private seen?: { readonly stage: App['stage']; readonly session: App['session'] };

  constructor(app: App) {
    super('trials', app);
  }

  protected build(): Menu {
    const { stage, store, sound, session } = this.app;
    const trials = trialsOf(stage).map((trial) => ({ trial, ...trialStanding(store.get(), trial) }));
    const rows = inGrid(
      GRID,
      trials.map(({ trial, ...standing }) => this.tile(trial, standing)),
    );
    if (this.seen?.stage !== stage || this.seen.session !== session) {
      const run = session?.run;
      const played = trials.find(({ trial }) => run?.mode === 'trial' && trial.id === run.trial);
      const wanted = played ?? trials.find(({ best }) => !best);
      this.cursor = Math.max(
        0,
        rows.findIndex(({ label }) => label === (wanted && trialName(wanted.trial))),
      );
    }
    this.seen = { stage, session };
    sound.music('title');

    const total = `Total ${grouped(trials.reduce((sum, { best }) => sum + (best?.score ?? 0), 0))}`;
    const won = trials.reduce((sum, { medal }) => sum + rankOf(medal), 0);
    const beaten = `Pars beaten ${won}/${trials.length * PARS.length}`;
    const name = `${STAGE_FACTS[stage].name} trials`;
    addPage(this, name);
    addCaption(this, BODY.y + 7, beaten, total);
    return {
      name: `${name}. ${beaten}. ${total}`,
      noteBox: NOTE_BOX,
      rows: () => rows,
      onRow: addRowName(this, NOTE_BOX.y - 10),
      back: ['Stages', () => this.go('stages')],
    };
  }

  private tile(trial: Trial, standing: TrialStanding): Row {
    const { open, best, medal } = standing;
    const row = {
      label: trialName(trial),
      value: standingInWords(standing),
      face: trialTile(trial, open, best?.score, medal),
    };
    if (!open) return { ...row, dim: true, note: 'Each trial that you finish opens one more.' };
    return {
      ...row,
      note: trialIdea(trial),
      choose: () => (best ? this.openTrial(trial, standing) : this.play(planOfTrial(trial))),
    };
  }

  private openTrial(trial: Trial, { best, medal, aceOpen }: TrialStanding): void {
    const ace = (label: string, use: (replay: string) => void): Row =>
      aceOpen
        ? replayRow(label, "The ace run is a bot's, held to what a thumb can do.", trial.ace, use)
        : { label, value: 'Locked', dim: true, note: "Gold opens the ace run, which is a bot's." };
    const pars = PARS.map((par) => ({
      icon: BADGES[par],
      name: capitalised(par) + (rankOf(medal) >= rankOf(par) ? ' ✓' : ''),
      value: grouped(trial.pars[par]),
    }));
    const name = best && listOf(best) === 'assisted' ? 'Assisted' : 'Best';
    openCard(this, {
      heading: trialName(trial),
      picture: doubled(thumbnailOf(trial)),
      facts: [...pars.toReversed(), { name, value: grouped(best?.score ?? 0) }],
      rows: [
        { label: 'Play', note: trialIdea(trial), choose: () => this.play(planOfTrial(trial)) },
        replayRow('Watch your best', 'With X-ray and a timeline.', best?.replay, (text) => this.watch(text)),
        ace('Race the ace', (text) => this.race(text)),
        ace('Watch the ace', (text) => this.watch(text)),
      ],
      back: ['Trials', () => this.go('trials')],
    });
  }
}
