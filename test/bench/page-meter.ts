/** Measures a page in Chromium: the cost of its frames, its late frames, its writes and its first picture. */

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

/** Milliseconds a frame of all that the main thread does: script, style, layout, paint and its hand-over. */
export async function measureThread(page, seconds) {
  const devtools = await page.context().newCDPSession(page);
  // The thread's own clock, which stands still while other programs have the processor.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busySeconds = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  const before = await busySeconds();
  const times = await callIn(page, watchFrames, seconds);
  const spent = (await busySeconds()) - before;
  await devtools.detach();
  return (1000 * spent) / times.length;
}

/** From a trace's events, the milliseconds of script in each frame, with the timers and input that follow it. */
export function scriptOfFrames(events) {
  const drawing = events.find(({ name }) => name === 'FireAnimationFrame');
  const onThread = events.filter(({ pid, tid }) => pid === drawing.pid && tid === drawing.tid);
  const frames = [];
  let [script, busyUntil] = [0, 0];
  for (const { name, ts, dur, tdur } of onThread.sort((a, b) => a.ts - b.ts)) {
    // A call within a call, such as a key's listener, is already counted.
    if (name === 'FunctionCall' && dur !== undefined && ts >= busyUntil) {
      script += tdur ?? dur;
      busyUntil = ts + dur;
    } else if (name === 'FireAnimationFrame') {
      frames.push(script / 1000);
      script = 0;
    }
  }
  return frames.slice(1);
}

/** The script of each frame of the next `seconds`, in milliseconds of the thread's own clock. */
export async function measureScript(page, seconds) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.waitForTimeout(1000 * seconds);
  return scriptOfFrames(JSON.parse(String(await browser.stopTracing())).traceEvents);
}

/** The share of frames that are late with the CPU slowed `slowdown` times. */
export async function measureLate(page, seconds, slowdown) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const times = await callIn(page, watchFrames, seconds);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  return gaps.filter((gap) => gap >= LATE_MILLISECONDS).length / gaps.length;
}

/** Runs in the browser. Leaves a mark in the trace at each write, until `count` tasks have tried one. */
function markWrites(count, refuse) {
  const { setItem } = Storage.prototype;
  let [left, counted] = [count, false];
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${left} of ${count} writes never came`)), 5000 * count);
    Storage.prototype.setItem = function (key, text) {
      console.timeStamp('write');
      if (!counted && --left === 0) setTimeout(resolve);
      counted = true;
      queueMicrotask(() => {
        counted = false;
      });
      if (refuse) throw new DOMException('Storage is full', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
  });
}

/** From a trace's events, the milliseconds of each timer that holds the mark of a write. */
export function timesOfWrites(events) {
  const marks = events.filter(({ name, args }) => name === 'TimeStamp' && args.data.message === 'write');
  const writes = ({ name, tid, ts, dur }) =>
    name === 'TimerFire' && marks.some((mark) => mark.tid === tid && mark.ts >= ts && mark.ts <= ts + dur);
  return events.filter(writes).map(({ dur, tdur }) => (tdur ?? dur) / 1000);
}

/** Milliseconds of the thread's own clock for each of the next `count` writes. Storage may `refuse` them all. */
export async function measureWrites(page, count, refuse) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await callIn(page, markWrites, count, refuse);
  return timesOfWrites(JSON.parse(String(await browser.stopTracing())).traceEvents);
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
