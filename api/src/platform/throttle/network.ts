import ipaddr from 'ipaddr.js';

/** Whom a request is counted against. An IPv6 subscriber has a whole /64 to choose addresses from, and often more. */
export function networkOf(ip: string, ipv6Bits: 48 | 64 = 64): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address.kind() === 'ipv4'
    ? address.toString()
    : address
        .toNormalizedString()
        .split(':', ipv6Bits / 16)
        .join(':');
}
