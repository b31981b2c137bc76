import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { announcement } from '../../src/tools/addresses.ts';

const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];
const OFFLINE = { lo: v4('127.0.0.1', true), eth0: v4('169.254.3.4') };
const LAPTOP = {
  ...OFFLINE,
  docker0: v4('172.17.0.1'),
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, ...v4('192.0.2.5')],
};

const printed = (host, address, interfaces) => announcement(host, { address, port: 8240 }, () => interfaces);

/** Reads the code as a camera sees a terminal, where a character is two squares high. */
function scan(text) {
  const rows = text
    .split('\n')
    .filter((line) => line.includes('█'))
    .flatMap((line) =>
      ['█▀', '█▄'].map((light) => [...line].map((block) => (light.includes(block) ? 255 : 0))),
    );
  const pixels = rows.flatMap((row) =>
    Array(4)
      .fill(row.flatMap((shade) => Array(16).fill(shade)))
      .flat(),
  );
  return jsQR(Uint8ClampedArray.from(pixels), 4 * rows[0].length, 4 * rows.length, {
    inversionAttempts: 'dontInvert',
  })?.data;
}

test.each(['0.0.0.0', '::'])('on %s, the code is of the address on the real network', (host) => {
  const text = printed(host, host, LAPTOP);
  expect(text.match(/http\S+/g)).toEqual(['http://192.0.2.5:8240/', 'http://172.17.0.1:8240/']);
  expect(scan(text)).toBe('http://192.0.2.5:8240/');
});

test('a host given by name is in the code by its number', () => {
  const text = printed('laptop', '192.0.2.5', LAPTOP);
  expect([text.match(/http\S+/)[0], scan(text)]).toEqual(['http://laptop:8240/', 'http://192.0.2.5:8240/']);
});

test('an address that no phone can reach has no code', () => {
  expect(printed('::1', '::1', LAPTOP)).toBe('Near Miss is at http://[::1]:8240/ (Ctrl+C stops it)');
  expect(printed('0.0.0.0', '0.0.0.0', OFFLINE)).toMatch(/^.*localhost:8240.*\n.*on no network.*$/);
});
