/** What comes out of the speaker of the running game. */

import { createFingers, PHONE } from '../support/fingers.ts';
import { expect, openGame, plantSave, saveWith, test, textOf, waitForSteps } from '../support/page.ts';

/** Runs in the browser. Puts a meter beside whatever feeds the speaker. */
function fitMeter() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      window.meter = new AnalyserNode(this.context, { fftSize: 32768 });
      connect.call(this, window.meter);
    }
    return connect.call(this, target, ...rest);
  };
}

/** Whether the last 0.7 s held any sound, which is longer than any rest in the music. */
function isHeard(page) {
  return page.evaluate(() => {
    if (window.meter?.context.state !== 'running') return false;
    const samples = new Float32Array(window.meter.fftSize);
    window.meter.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.005);
  });
}

const expectHeard = (page, heard) => expect.poll(() => isHeard(page)).toBe(heard);

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

async function listen(page, search, settings) {
  await page.addInitScript(fitMeter);
  await plantSave(page, saveWith({ settings }));
  await openGame(page, search);
}

test('music starts at the first key, stops for mute and a hidden tab, and comes back', async ({ page }) => {
  await listen(page, '', { effects: 0 });
  expect(await page.evaluate(() => window.meter)).toBeUndefined();
  await page.keyboard.press('ArrowDown');
  await expectHeard(page, true);
  await page.keyboard.press('KeyM');
  await expect.poll(() => textOf(page)).toContain('Sound off');
  await expectHeard(page, false);
  await page.keyboard.press('KeyM');
  await expectHeard(page, true);
  await setHidden(page, true);
  await expectHeard(page, false);
  await setHidden(page, false);
  await expectHeard(page, true);
});

for (const [source, settings] of Object.entries({ music: { effects: 0 }, engine: { music: 0 } })) {
  test(`a pause silences the ${source} until play resumes`, async ({ page }) => {
    await listen(page, '?stage=ridge&mode=classic', settings);
    await page.keyboard.press('ArrowUp');
    await waitForSteps(page, 60);
    await expectHeard(page, true);
    await page.keyboard.press('Escape');
    await expectHeard(page, false);
    await page.keyboard.press('Escape');
    await waitForSteps(page, 60);
    await expectHeard(page, true);
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('sound starts at the first touch, and comes back after the system takes it away', async ({ page }) => {
    await listen(page, '', {});
    await (await createFingers(page)).tap('down');
    await expectHeard(page, true);
    const state = await page.evaluate(async () => {
      await window.meter.context.suspend();
      return window.meter.context.state;
    });
    expect(state).toBe('suspended');
    await expectHeard(page, true);
  });

  test('a context that says it runs, while its clock stands still, is suspended and resumed', async ({
    page,
  }) => {
    await listen(page, '', {});
    await (await createFingers(page)).tap('down');
    await expectHeard(page, true);
    // The context really stops, but claims to run until it is told to suspend, as WebKit's does.
    await page.evaluate(async () => {
      const { context } = window.meter;
      Object.defineProperty(context, 'state', { value: 'running', configurable: true });
      await context.suspend();
      window.stoppedAt = context.currentTime;
      context.suspend = async () => void delete context.state;
    });
    await page.waitForFunction(() => window.meter.context.currentTime > window.stoppedAt + 1);
    await expectHeard(page, true);
  });
});
