import type { IncomingHttpHeaders } from 'node:http';
import { isIPv4, isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

export type Adapters = Readonly<Record<string, readonly NetworkInterfaceInfo[] | undefined>>;

const virtualName =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|flannel|cali|tun|tap|utun|wg|zt|ppp|ipsec|ham|awdl|llw)|vpn|virtual|vmware|wsl|hyper-v|tailscale|zerotier|wireguard|nordlynx/i;
const physicalName = /^(en|eth|wl|wi-?fi)/i;

/** The hosts at which a phone may reach a server that listens on `bound`, likeliest first. */
export function reachableHosts(adapters: Adapters, bound: string): string[] {
  if (isLoopback(bound)) return [];
  if (bound !== '::' && bound !== '0.0.0.0') return [isIPv6(bound) ? `[${bound}]` : bound];
  return Object.entries(adapters)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ name, ...info })))
    .filter(({ internal, address }) => !internal && isIPv4(address))
    .map((adapter) => ({ host: adapter.address, doubt: doubtOf(adapter) }))
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ host }) => host);
}

export function isOwnAddress(adapters: Adapters, remote: string): boolean {
  const address = remote.replace(/^::ffff:/, '');
  const infos = Object.values(adapters).flat();
  return isLoopback(address) || infos.some((info) => info?.address === address);
}

export function isLoopback(address: string): boolean {
  return /^(::1$|(::ffff:)?127\.)/.test(address);
}

/** A proxy passes on strangers' requests, usually with a header that says so. */
export function isForwarded(headers: IncomingHttpHeaders): boolean {
  return Boolean(headers['x-forwarded-for'] || headers['x-real-ip'] || headers.forwarded);
}

/** Each sign outweighs all those after it. */
function doubtOf({ name, address, mac }: NetworkInterfaceInfo & { name: string }): number {
  const signs = [
    address.startsWith('169.254.'), // no router answered
    virtualName.test(name),
    mac === '00:00:00:00:00:00', // a tunnel
    !physicalName.test(name),
    address.startsWith('192.168.56.'), // VirtualBox, which Windows calls Ethernet
    !address.startsWith('192.168.'),
    !address.startsWith('10.'),
  ];
  return signs.reduce((doubt, sign) => 2 * doubt + Number(sign), 0);
}
