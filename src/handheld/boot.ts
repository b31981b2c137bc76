/**
 * The built page's first script. It turns away a browser that is too old, loads the game's parts, and says why if the
 * game does not start. It imports nothing and is built for ES2015, so that it runs where the game cannot.
 * `tools/classic-scripts.ts` says why the parts are not modules.
 */

/** A part is a CommonJS module, which calls `load` before it requires one that it did not list as needed. */
type Body = (
  exports: object,
  require: (name: string) => object,
  load: (name: string) => Promise<unknown>,
) => void;

interface Part {
  needs: string[];
  body: Body;
  exports?: object;
}

const page = document.documentElement;
const ownScript = document.currentScript as HTMLScriptElement;
const addressOf = (name: string): string => new URL(name, ownScript.src).href;
const parts = new Map<string, Part>();
const downloads = new Map<string, Promise<Part>>();

function definePart(needs: string[], body: Body): void {
  parts.set((document.currentScript as HTMLScriptElement).src, { needs, body });
}

function download(name: string): Promise<Part> {
  const started =
    downloads.get(name) ??
    new Promise<Part>((resolve, reject) => {
      const script = document.createElement('script');
      script.src = addressOf(name);
      // A host may send a page in place of a missing file, which loads and defines nothing.
      script.onload = script.onerror = () => {
        const part = parts.get(script.src);
        script.remove();
        if (part) return resolve(part);
        downloads.delete(name);
        reject(new Error(`${name} could not be loaded`));
      };
      document.head.appendChild(script);
    });
  downloads.set(name, started);
  return started;
}

/** Downloads a part and all that it needs. Parts may need each other, so it passes over those `seen`. */
function downloadAll(name: string, seen = new Set<string>()): Promise<unknown> {
  if (seen.has(name)) return Promise.resolve();
  seen.add(name);
  return download(name).then(({ needs }) => Promise.all(needs.map((need) => downloadAll(need, seen))));
}

function run(name: string): object {
  const part = parts.get(addressOf(name)) as Part;
  if (!part.exports) {
    part.exports = {};
    part.body(part.exports, run, downloadAll);
  }
  return part.exports;
}

/** Each reason is a line of index.html. `message` is the browser's own. */
function fail(reason: 'old' | 'missing' | 'canvas' | 'error', message = ''): void {
  const [notice, cause] = [document.getElementById('failure'), document.getElementById('cause')];
  if (!notice?.hidden || !cause) return;
  cause.textContent = message;
  notice.dataset.reason = reason;
  notice.hidden = false;
}

/** `toSorted` came with Chrome 110 and Firefox 115, and lookbehind with Safari 16.4. */
function isNewEnough(): boolean {
  try {
    // biome-ignore lint/complexity/useRegexLiterals: an old browser would refuse the whole script for a literal
    return 'toSorted' in [] && new RegExp('(?<=a)b').test('ab');
  } catch {
    return false;
  }
}

function start(entry: string): void {
  addEventListener('error', ({ message }) => {
    if (!document.querySelector('#screen canvas')) fail('error', message);
  });
  if (!isNewEnough()) fail('old');
  else if (!document.createElement('canvas').getContext('2d')) fail('canvas');
  else
    downloadAll(entry)
      .then(
        () => run(entry),
        () => fail('missing'),
      )
      .catch((error) => fail('error', String(error)));
}

Object.assign(window, { definePart });
page.removeAttribute('data-no-script');
addEventListener('DOMContentLoaded', () => start(ownScript.dataset.entry ?? ''));

export {};
