/** The score, what earned it and how it stands, under the replay. */

import type { Control } from '../game/buttons.ts';
import { linkTo } from '../handheld/link.ts';
import { share } from '../handheld/share.ts';
import { entryOf, isNewBest, planToRetry } from '../progress/attempt.ts';
import { addScorecard, SCORECARD } from '../views/scorecard.ts';
import { grouped } from '../views/text.ts';
import { type App, notify, TROUBLE } from './app.ts';
import { type Menu, MenuScreen } from './menu-screen.ts';
import { addReplay } from './replay.ts';
import { breakdownOf, marksOf, placeOf, shareLineOf, standingOf } from './run-words.ts';
import type { Touch } from './screen.ts';
import { sessionOf } from './session.ts';

/** Milliseconds for which presses are ignored after a loss, as the thumb is still playing. */
const DEAF = 520;

export class ResultsScreen extends MenuScreen {
  protected override noticeTop = 16;
  private deafUntil = 0;
  private replay!: (milliseconds: number) => void;

  constructor(app: App) {
    super('results', app);
  }

  protected build(): Menu {
    const { app } = this;
    const session = sessionOf(app);
    const { run } = session;
    this.cursor = 0;
    this.deafUntil = run.over ? performance.now() + DEAF : 0;
    this.replay = addReplay(this, session, SCORECARD.y);
    this.replay(0);
    app.sound.engine(undefined);
    app.sound.music(undefined);
    if (isNewBest(session)) app.sound.jingle('record');
    else if (run.over) app.sound.jingle('loss');
    const blocked = app.store.blocked();
    if (blocked) notify(app, TROUBLE[blocked]);

    const card = {
      place: placeOf(session),
      marks: marksOf(run.stage, entryOf(session)).join(' · '),
      score: grouped(run.score),
      best: isNewBest(session),
      standing: standingOf(session, app.store.get()),
      breakdown: breakdownOf(session),
      medals: session.medals.map(({ id }) => id),
    };
    const layout = addScorecard(this, card);
    const earned = card.breakdown.map(([name, amount]) => `${name} ${amount}`).join(', ');
    const rows = [
      { label: 'Retry', choose: () => this.play(planToRetry(session)) },
      { label: 'Share', choose: () => this.share() },
      { label: 'Title', choose: () => this.go('title') },
    ];
    const name = `Results. ${card.place} ${card.marks}. Score ${card.score}. ${card.standing}. ${earned}`;
    return { name, layout, rows: () => rows, back: ['Title', () => this.go('title')] };
  }

  override press(control: Control, repeat: boolean): void {
    // A direction still held from the run must not move the cursor off Retry.
    if (!repeat && performance.now() >= this.deafUntil) super.press(control, repeat);
  }

  override touch(touch: Touch): void {
    if (performance.now() >= this.deafUntil) super.touch(touch);
  }

  protected override frame(milliseconds: number): void {
    super.frame(milliseconds);
    this.replay(milliseconds);
  }

  private async share(): Promise<void> {
    const session = sessionOf(this.app);
    const outcome = await share(shareLineOf(session), linkTo(location.href, session.run));
    if (outcome === 'copied') notify(this.app, 'Score and link copied.');
    if (outcome === 'refused')
      notify(this.app, `The browser will not share or copy. This run's seed is ${session.run.seed}.`);
  }
}
