/** Gives `t` its English words, for a test that runs in Node. */

import { setLanguage } from '../../src/words/index.ts';

await setLanguage('en');
