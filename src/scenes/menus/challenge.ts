/** The card that a replay's link opens: the course, the score as just verified, and Race and Watch. */

import { type App, given, type Verified } from '../../app/app.ts';
import { createPlayback } from '../../app/playback.ts';
import { breakdownOf, placeOf, sectionOf, sentences, timeOf } from '../../app/run-words.ts';
import { now } from '../../app/session.ts';
import { seek } from '../../game/driver.ts';
import { parWon } from '../../game/trials.ts';
import { dailyOf } from '../../progress/daily.ts';
import { trialOf } from '../../progress/plan.ts';
import { ghostFor } from '../../progress/records.ts';
import { liftOf } from '../../views/framing.ts';
import { addPrompt } from '../../views/hud.ts';
import { look } from '../../views/look.ts';
import { addRunView } from '../../views/run-view.ts';
import { ABOVE_SCORECARD, addScorecard, SCORECARD, type Scorecard, wordsOf } from '../../views/scorecard.ts';
import { grouped } from '../../views/text.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

/** What must be known to judge the score. */
function markOf({ options, run }: Verified): string {
  const trial = trialOf(options);
  if (options.from) return 'part-way start';
  if (trial && run.mode === 'trial') return run.cleared ? (parWon(trial, run.score) ?? '') : 'not finished';
  const daily = run.mode === 'arcade' && dailyOf(run.stage, { date: now(), seed: run.seed });
  return daily ? `daily ${daily.day.slice(5)}` : '';
}

export class ChallengeScreen extends MenuScreen {
  protected override noticeTop = 16;
  private playOn!: (milliseconds: number) => void;
  /** The replay that the cursor was left on. */
  private text?: string;

  constructor(app: App) {
    super('challenge', app);
  }

  protected build(): Menu {
    const challenge = given(this.app.challenge);
    const { options, run, text, back } = challenge;
    const card: Scorecard = {
      place: placeOf(run),
      marks: markOf(challenge),
      score: run.score,
      best: true,
      standing: `✓ Verified · ${timeOf(run.steps)}`,
      grades: run.mode === 'classic' ? undefined : run.grades,
      breakdown: breakdownOf(run),
    };
    const call = this.callOf(challenge);
    if (text !== this.text) this.cursor = 0;
    this.text = text;
    this.app.sound.music('title');
    this.addPreview(challenge);
    addPrompt(this, SCORECARD.y - 17)(call);
    const leave = { label: back === 'title' ? 'Title' : 'Back', choose: () => this.go(back) };
    const rows = [
      { label: 'Race', choose: () => this.play({ ...options, rival: text }) },
      { label: 'Watch', choose: () => this.watch(challenge) },
      leave,
    ];
    const layout = addScorecard(this, card);
    return {
      name: sentences('Challenge', call, wordsOf(card)),
      layout: { ...layout, y: layout.y + 4, pitch: 24 },
      rows: () => rows,
      back: [leave.label, leave.choose],
    };
  }

  protected override frame(milliseconds: number): void {
    super.frame(milliseconds);
    this.playOn(milliseconds);
  }

  private callOf({ options, text }: Verified): string {
    const { stage, from } = options;
    const best = ghostFor(this.app.store.get(), options);
    if (from) return `Starts at ${sectionOf({ stage, ...from })} with ${grouped(from.score)} given`;
    if (text === trialOf(options)?.ace) return "A bot's run. Can you beat it?";
    return best ? `Your best here is ${grouped(best.score)}` : 'Can you beat it?';
  }

  /** The run plays above the card. */
  private addPreview({ tape }: Verified): void {
    const driver = seek(tape, 0);
    const view = addRunView(this, driver.run, { hud: false });
    const playback = createPlayback(driver, view);
    this.playOn = (milliseconds) => {
      if (!look.reducedMotion) playback(milliseconds);
      view.draw(false, liftOf(driver.run, ABOVE_SCORECARD));
    };
    this.playOn(0);
  }
}
