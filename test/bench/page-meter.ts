/** Measures a page in Chromium: its script time, its late frames and its first picture. */

/** A frame is late when it comes half a 60 Hz frame or more after it was due. */
const LATE_MILLISECONDS = 25;

/** The "Slow 4G" of Chromium's developer tools, in milliseconds and bytes a second. */
const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };

/** Calls `task` in the page. tsx wraps inner functions in a `__name` of its own, which the page lacks. */
export function callIn(page, task, ...args) {
  return page.evaluate(`((__name) => (${task})(...${JSON.stringify(args)}))((inner) => inner)`);
}

/** Runs in the browser: the time of every frame of the next `seconds`. */
function watchFrames(seconds) {
  return new Promise((resolve) => {
    const times = [];
    requestAnimationFrame(function note(time) {
      times.push(time);
      if (time - times[0] < 1000 * seconds) requestAnimationFrame(note);
      else resolve(times);
    });
  });
}

/** Milliseconds of script a frame, and the share of late frames, with the CPU slowed `slowdown` times. */
export async function measureFrames(page, seconds, slowdown) {
  const devtools = await page.context().newCDPSession(page);
  // The main thread's own clock, which stands still while other programs have the processor.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const scriptSeconds = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ScriptDuration').value;
  };
  const before = await scriptSeconds();
  const times = await callIn(page, watchFrames, seconds);
  const spent = (await scriptSeconds()) - before;
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  return {
    script: (1000 * spent) / times.length,
    late: gaps.filter((gap) => gap >= LATE_MILLISECONDS).length / gaps.length,
  };
}

/** Seconds from asking for `url` on a slow link, with nothing cached, to the frame after `ready` holds. */
export async function measureLoad(page, url, ready) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction(ready);
  return page.evaluate(
    'new Promise((drawn) => requestAnimationFrame(() => drawn(performance.now() / 1000)))',
  );
}
