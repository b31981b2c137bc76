/** Stands in for main.ts: the handheld with no game in it. `heard` lists all that a game would have been told. */

import { createHandheld } from '../../src/handheld/index.ts';
import { watchForUpdates } from '../../src/handheld/updates.ts';
import { setLanguage } from '../../src/words/index.ts';

const handheld = createHandheld();
const heard = [];
handheld.onPress((control) => heard.push(control));
handheld.onPointer(({ phase }) => heard.push(`pointer ${phase}`));
handheld.onChord((chord) => heard.push(chord));
handheld.onMute(() => heard.push('mute'));
handheld.onRestart(() => heard.push('restart'));
handheld.onInterrupt(() => heard.push('interrupt'));
watchForUpdates();

Object.assign(window, {
  handheld,
  heard,
  nearMiss: { phaser: { headlessStep: handheld.poll } },
  loadSharing: () => setLanguage('en').then(() => import('../../src/handheld/share.ts')),
  loadTextField: () => import('../../src/handheld/text-field.ts'),
  loadCommonJs: () => import('jsqr'),
  loadJson: () => import('../progress/fixtures/save-1.json', { with: { type: 'json' } }),
});
