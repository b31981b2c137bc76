import { expect, test } from 'vitest';
import { TRIALS } from '../../src/game/index.ts';
import { linkTo, replayLink } from '../../src/handheld/link.ts';
import { encodeReplay, findLink, LONGEST_MESSAGE } from '../../src/replay/index.ts';
import { problemWords } from '../../src/words/links.ts';

const PAGE = 'https://example.org/games/miss/';
const RUN = { stage: 'ridge', mode: 'classic', seed: 42 };
const REPLAY = encodeReplay({
  options: RUN,
  buttons: Array.from({ length: 900 }, (_, i) => (i * i) % 31),
  score: 0,
});
const RELEASED = 'A001e2_ra7-3-3uw-2_58l_1kn_1eki_Y2b4yQAATg80yk2pet';

test.each([
  ['', { opens: 'title' }],
  ['?stage=ridge&mode=classic&seed=0', { opens: 'run', stage: 'ridge', mode: 'classic', seed: 0 }],
  ['?stage=comets', { opens: 'run', stage: 'comets', mode: 'arcade' }],
  [
    '?STAGE=Comets&Seed=4294967295&utm=x',
    { opens: 'run', stage: 'comets', mode: 'arcade', seed: 4294967295 },
  ],
  [
    '?stage=ridge&seed=+7&replay=1&ref=a%26seed%3Dx',
    { opens: 'run', stage: 'ridge', mode: 'arcade', seed: 7 },
  ],
  ['?stage=ridge&mode=Lesson&seed=3', { opens: 'run', stage: 'ridge', mode: 'lesson' }],
  ['?screen=LAB', { opens: 'lab' }],
  ['?stage=ridge&ref=a%26seed%3D5', { opens: 'run', stage: 'ridge', mode: 'arcade' }],
  ['?utm=Spring%20Q12026_email', { opens: 'title' }],
  ['?mode=classic', { opens: 'title' }],
  ['?fbclid=Iwar3x_abc-Def012_gh', { opens: 'title' }],
  ['#replay=', { opens: 'challenge', replays: [''] }],
])('"%s" opens what it names', (search, link) => {
  expect(findLink(PAGE + search)).toEqual(link);
});

test.each([
  ['stage', 'moon'],
  ['stage', 'constructor'],
  ['stage', 'ridge_x'],
  ['mode', '<b>hard</b>'],
  ['mode', 'trial'],
  ['trial', 'no-such-trial'],
  ['screen', 'pause'],
  ...['', '-1', '4.2', '4.2.', '4,200', '4 200', '4-2', '42a', '1e3', '1.e3', '0x10', '4294967296'].map(
    (seed) => ['seed', seed],
  ),
])('%s=%s opens the title with a line that names it', (name, value) => {
  const link = findLink(`?${new URLSearchParams({ stage: 'ridge', [name]: value })}`);
  expect(link.opens).toBe('title');
  expect(problemWords(link.problem)).toContain(`${name} "${value}"`);
});

test('a long bad value is cut to fit the screen', () => {
  expect(problemWords(findLink(`?stage=${'x'.repeat(999)}`).problem)).toBe(
    `The link's stage "${'x'.repeat(16)}…" is not comets or ridge.`,
  );
});

const LINKS = [
  [linkTo(PAGE, RUN), { opens: 'run', ...RUN }],
  [
    linkTo(PAGE, { stage: 'comets', mode: 'lesson', seed: 0 }),
    { opens: 'run', stage: 'comets', mode: 'lesson' },
  ],
  ...TRIALS.map(({ id, stage }) => ({ stage, mode: 'trial', trial: id })).map((options) => [
    linkTo(PAGE, options),
    { opens: 'run', ...options },
  ]),
  [replayLink(PAGE, RELEASED), { opens: 'challenge', replays: [RELEASED] }],
  [replayLink(PAGE, REPLAY), { opens: 'challenge', replays: [REPLAY] }],
];

const ENDINGS = [
  ...'.,;:!?)]>"\'*_-…。”»🙂\u200b\n',
  ').',
  '...',
  '--',
  '\r\n',
  ' and 3 more',
  ' 2 days ago',
  '?utm=x',
  '&utm=x',
  '#top',
];

const CARRIERS = {
  'a sentence': (link) => `Ready? I got 1,200 & more: ${link}, so go on!`,
  Markdown: (link) => `[${link}](${link.replaceAll('_', '\\_')})`,
  Slack: (link) => `<${link}|Near Miss>`,
  HTML: (link) => `<a href="${link.replaceAll('&', '&amp;')}">Play</a>`,
  'HTML, escaped twice': (link) => link.replaceAll('&', '&amp;amp;'),
  'HTML, then encoded': (link) => link.replaceAll('&', '&amp%3B'),
  'a numeric entity': (link) => link.replaceAll('&', '&#038;'),
  'an encoder of ampersands': (link) => link.replaceAll('&', '%26'),
  'words that look like replays': (link) => `Daniel_smith, Q12026_report: ${link}&utm=a%20Q12026_email`,
  'a shortened label': (link) => `[${link.slice(0, PAGE.length + 14)}…](${link})`,
  JSON: (link) => JSON.stringify(link).replaceAll('&', '\\u0026'),
  'a mail scanner': (link) => `https://example.com/?url=${encodeURIComponent(link)}&data=05`,
  'an encoder of the parameters': (link) =>
    PAGE + link.slice(PAGE.length).replace(/[&=]/g, encodeURIComponent),
  ...Object.fromEntries(ENDINGS.map((ending) => [JSON.stringify(ending), (link) => link + ending])),
};

test.each(Object.entries(CARRIERS))(
  'every kind of link survives %s, pasted or in the address',
  (_, carry) => {
    for (const [link, opened] of LINKS) {
      const text = carry(link);
      expect(findLink(text), text).toEqual(opened);
      if (URL.canParse(text)) expect(findLink(new URL(text).href), text).toEqual(opened);
    }
  },
);

test.each([
  ['bare', ` ${REPLAY}\n`],
  ['bare in a sentence', `Beat "${REPLAY}".`],
  ['bare in italics', `_${REPLAY}_`],
  ['wrapped and quoted by mail', `${replayLink(PAGE, REPLAY).replace(/.{72}/g, '$&\r\n> ')}\r\nRegards`],
  ['beside parameters', `${linkTo(PAGE, RUN)}#REPLAY=${REPLAY}`],
])('a replay is found %s', (_, text) => {
  expect(findLink(text)).toEqual({ opens: 'challenge', replays: [REPLAY] });
});

test('a link that mail breaks at any place opens the same run, or says what is wrong', () => {
  for (const [link, opened] of [LINKS[0], ...LINKS.slice(-2)]) {
    for (let at = PAGE.length; at < link.length; at++) {
      const text = `${link.slice(0, at)}\r\n> ${link.slice(at)}\r\nRegards`;
      const found = findLink(text);
      if (!found.problem || opened.replays) expect(found, text).toEqual(opened);
    }
  }
});

test('a replay that is cut short or has grown is passed on as it is, to be refused', () => {
  for (const replay of [REPLAY.slice(0, -9), `${REPLAY}x`]) {
    expect(findLink(`#replay=${replay} and some more words`)).toEqual({
      opens: 'challenge',
      replays: [replay],
    });
  }
});

const WHOLE = Array.from({ length: 30 }, (_, score) => encodeReplay({ options: RUN, buttons: [16], score }));
const POSTED = [...WHOLE.slice(0, 9), REPLAY.slice(0, -9), REPLAY, RELEASED, ...WHOLE.slice(9)];
const label = (link) => `${link.slice(0, PAGE.length + 20)}…`;

const EXPORTS = {
  WhatsApp: (link) => `\u200e[30/12/26, 10:04:11] Zoë: Beat that? 100% ${link}\r\n`,
  'Telegram JSON': (link) =>
    JSON.stringify({ text: ['go\n', { type: 'link', text: link }], text_entities: [link] }),
  'Telegram HTML': (link) => `<div class="text">Q&amp;A<br><a href="${link}">${link}</a></div>\n`,
  Discord: (link) => `[12/30/2026 10:04 AM] zoe\n||<${link}>||\n\n{Embed}\n${PAGE}\n\n`,
  'Slack JSON': (link) => `{"text":"<${link}|${label(link)}>"},`.replaceAll('/', '\\/'),
  'HTML with shortened labels': (link) => `<a href="${link}">${label(link)}</a>`,
  CSV: (link) => `"17","Zoë","I said ""go"", ${link}",""\r\n`,
  'old Mac text': (link) => `${link}\r`,
  'one line': (link) => `${link} `,
  'bare replays in JSON': (link) => JSON.stringify(`look\n${link.split('=')[1]}\nok`),
  'bare replays in a row of cells': (link) => `${link.split('=')[1]};`,
  'quoted mail': (link) => `${link.replace(/.{72}/g, '$&\n> ')}\n> Regards,\n`,
};

test.each(Object.entries(EXPORTS))(
  '%s gives every replay in order, once, and the cut one too',
  (name, post) => {
    const chat = [...POSTED, WHOLE[0]].map((replay) => post(replayLink(PAGE, replay))).join('');
    // A damaged replay has no checksum to say which lines are its own.
    const expected =
      name === 'quoted mail' ? POSTED.with(9, REPLAY.slice(0, 72 - replayLink(PAGE, '').length)) : POSTED;
    expect(findLink(chat)).toEqual({ opens: 'challenge', replays: expected });
  },
);

test('the longest text is read to its end, and a longer one is refused', () => {
  for (const [link, opened] of [LINKS[0], LINKS.at(-1)]) {
    expect(findLink(link.padStart(LONGEST_MESSAGE, 'So, who is ahead today? '))).toEqual(opened);
  }
  const { problem } = findLink(REPLAY.padEnd(LONGEST_MESSAGE + 1));
  expect(problemWords(problem)).toContain('20,000,000 characters');
});

// Any of these would outlast the test's time limit, if the search went back over the text for each.
test.each(['B2zzz2-ra ', '#replay=', '#  ', '?', '&amp;', '%25', '\n> ', '?seed=1', 'a-'])(
  'a replay is found after a megabyte of %j',
  (noise) => {
    const before = ''.padEnd(1_000_000, noise);
    expect(findLink(`${before}. ${REPLAY}`).replays.at(-1)).toBe(REPLAY);
  },
);
