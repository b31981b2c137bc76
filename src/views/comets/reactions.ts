/** The debris, scores, shake and hit-stop with which Comets answers each event. */

import { COMET_ART } from '../../art/comets/comets.ts';
import type { GameEvent } from '../../game/index.ts';
import type { Burst, Effects } from '../effects.ts';
import { grouped } from '../text.ts';

const SPARKS: Burst = { count: 10, inks: ['w', 'L', 'U', 'd'], speed: 1.6, life: 16 };
const FIRE: Burst = { count: 36, inks: ['w', 'q', 'p', 'o', 'R', 'n', 'm'], speed: 2.6, life: 44, size: 3 };

export function answer(event: GameEvent, effects: Effects): void {
  switch (event.type) {
    case 'kill': {
      const { kind, near, double, points } = event;
      const { inks } = COMET_ART[kind];
      effects.burst(event, { count: near ? 26 : 14, inks, speed: near ? 2.2 : 1.4, life: 32, size: 3 });
      if (points > 0)
        effects.popUp(event, `${grouped(points)}${double ? '!' : ''}`, double ? 'D' : near ? 'p' : '6');
      effects.hitStop(near ? 4 : 2);
      break;
    }
    case 'chip':
      effects.burst(event, { count: 12, inks: COMET_ART.ice.inks, speed: 1.8, life: 22, size: 2 });
      effects.hitStop(2);
      break;
    case 'split':
      effects.burst(event, { ...SPARKS, inks: COMET_ART.piece.inks, speed: 2.6 });
      break;
    case 'glance':
      effects.burst(event, SPARKS);
      break;
    case 'ufo-hit':
      effects.burst(event, FIRE);
      effects.shake(2, 18);
      effects.hitStop(8);
      break;
    case 'pod-docked':
      effects.burst(event, { count: 20, inks: COMET_ART.pod.inks, speed: 1.2, life: 40, size: 2 });
      effects.popUp(event, grouped(event.points), 'D');
      break;
    case 'pod-burnt':
      effects.burst(event, { count: 16, inks: ['7', '6', '4', '2'], speed: 1.2, life: 36, size: 3 });
      effects.popUp(event, 'POD LOST', 'R');
      break;
    case 'boss-hit':
      effects.burst(event, { ...FIRE, count: 18, life: 28 });
      effects.popUp(event, grouped(event.points), 'p');
      effects.shake(1, 8);
      effects.hitStop(4);
      break;
    case 'boss-down':
      effects.burst(event, { ...FIRE, count: 110, speed: 4, life: 90, size: 5 });
      effects.popUp({ x: event.x, y: event.y + 12 }, grouped(event.points), 'q');
      effects.shake(2, 40);
      effects.hitStop(20);
      break;
  }
}
