/** What the player hears and feels of each step of their own run. */

import type { Listener } from '../game/driver.ts';
import type { GameEvent } from '../game/index.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';
import { parWon } from '../game/trials.ts';
import { trialOf } from '../progress/trials.ts';
import type { App } from './app.ts';
import type { Session } from './places.ts';
import { shownGhost } from './session.ts';

/** Milliseconds of vibration. */
const RUMBLE: Partial<Record<GameEvent['type'] | 'razor', number>> = {
  'ufo-hit': 90,
  crash: 120,
  'boss-down': 70,
  scrape: 50,
  razor: 30,
  'pod-docked': 20,
  'crate-delivered': 20,
};

/** Steps for which a change of lead must hold before it sounds, as a close race changes hands all the time. */
const LEAD_HOLDS = STEPS_PER_SECOND;

function rumbleOf(event: GameEvent): number | undefined {
  return RUMBLE[event.type === 'near-miss' && event.grade === 'razor' ? 'razor' : event.type];
}

export function createFeedback(app: App, { run, options }: Session): Listener {
  const { handheld, sound } = app;
  const trial = trialOf(options);
  const ghost = shownGhost(app)?.run;
  const leader = (): number => Math.sign(run.score - (ghost ?? run).score);
  const lead = { side: leader(), challenged: 0 };
  let par = trial && parWon(trial, run.score);

  function followLead(): void {
    const side = leader();
    lead.challenged = side !== 0 && side !== lead.side ? lead.challenged + 1 : 0;
    if (lead.challenged < LEAD_HOLDS) return;
    if (lead.side !== 0) sound.cue(side > 0 ? 'lead' : 'behind');
    lead.side = side;
  }

  return (events) => {
    sound.react(events, run);
    for (const event of events) {
      const rumble = rumbleOf(event);
      if (rumble) handheld.vibrate(rumble);
    }
    followLead();
    const reached = trial && parWon(trial, run.score);
    if (reached && reached !== par) sound.cue('par');
    par = reached;
  };
}
