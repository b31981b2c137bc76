/** Where the served game can be opened: the addresses to print, and a QR code of one that a phone can reach. */

import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { styleText } from 'node:util';
import { renderUnicodeCompact } from 'uqr';

const EVERY_NETWORK = ['0.0.0.0', '::'];
const LOOPBACK = /^(127\.|::1$|::ffff:127\.)/;
/** Containers, virtual machines and VPNs, whose networks a phone on the same Wi-Fi is not on. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|lx[cd]|cni|podman|u?tun|tap|wg|tailscale|zt)/i;

const urlOf = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

/** This machine's IPv4 addresses on its networks, the likeliest first. */
function networkHosts(interfaces: ReturnType<typeof networkInterfaces>): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address);
}

/** The blocks are the code's light parts, so a terminal is told to draw them white on black, whatever its theme. */
function qrLines(url: string): string[] {
  const lines = renderUnicodeCompact(url, { border: 4 }).split('\n');
  return process.stdout.isTTY ? lines.map((line) => styleText(['whiteBright', 'bgBlack'], line)) : lines;
}

/** What to print once the server that was asked for `host` listens at `address`. */
export function announcement(
  host: string,
  { address, port }: AddressInfo,
  interfaces = networkInterfaces,
): string {
  const headline = (at: string): string => `Near Miss is at ${urlOf(at, port)} (Ctrl+C stops it)`;
  if (LOOPBACK.test(address)) return headline(host);
  const everywhere = EVERY_NETWORK.includes(address);
  // A phone may not know this machine's name, so the code has its number.
  const [first, ...others] = everywhere ? networkHosts(interfaces()) : [address];
  if (!first)
    return `${headline('localhost')}\nThis machine is on no network, so no other device can open it.`;
  return [
    headline(everywhere ? first : host),
    ...others.map((other) => `It is also at ${urlOf(other, port)}`),
    'Scan this with a phone on the same network:',
    ...qrLines(urlOf(first, port)),
  ].join('\n');
}
