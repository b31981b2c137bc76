/** Shares the player's run: a line to read in a chat, and the link that holds its replay. */

import { parWon } from '../game/trials.ts';
import { linkTo, replayLink } from '../handheld/link.ts';
import { share } from '../handheld/share.ts';
import { dailyPlayed, replayOf } from '../progress/attempt.ts';
import { trialOf } from '../progress/plan.ts';
import { stripOf } from '../progress/strip.ts';
import { grouped } from '../views/text.ts';
import { type App, notify, type Session } from './app.ts';
import { attemptMarksOf, courseOf, NO_REPLAY } from './run-words.ts';
import { sessionOf } from './session.ts';

/** The reply to whoever sent the ghost. */
function answerOf({ race, run }: Session): string | undefined {
  if (race?.who !== 'other') return undefined;
  const [theirs, lead] = [grouped(race.score), run.score - race.score];
  if (lead === 0) return `That ties your ${theirs}.`;
  return lead > 0
    ? `That beats your ${theirs} by ${grouped(lead)}.`
    : `Your ${theirs} wins by ${grouped(-lead)}.`;
}

function shareLineOf(session: Session): string {
  const { run, options } = session;
  const [daily, trial] = [dailyPlayed(session), trialOf(options)];
  const marks = attemptMarksOf(session).map((mark) =>
    daily ? mark.replace('daily', `daily ${daily.day}`) : mark,
  );
  const medal = trial && parWon(trial, run.score);
  const aside = [...(medal ? [medal] : []), ...marks].join(', ');
  const score = `I scored ${grouped(run.score)} in Near Miss, ${courseOf(options)}${aside && ` (${aside})`}.`;
  const call = [answerOf(session), 'Race me:'].filter(Boolean).join(' ');
  return daily ? `${score}\n${stripOf(session)}\n${call}` : `${score} ${call}`;
}

/** A run with no replay shares its course. */
export async function shareRun(app: App): Promise<void> {
  const session = sessionOf(app);
  const replay = replayOf(session);
  const link = replay ? replayLink(location.href, replay) : linkTo(location.href, session.options);
  if (!replay) notify(app, NO_REPLAY);
  const outcome = await share(shareLineOf(session), link);
  if (outcome === 'copied') notify(app, 'Score and link copied.');
}
