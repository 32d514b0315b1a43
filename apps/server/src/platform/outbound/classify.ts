import ipaddr from 'ipaddr.js'

const RESERVED_NAME = /(^|\.)(localhost|invalid|test|example)$/

// Private ranges are not among these, since Jira Data Center lives there.
const REFUSED_RANGES = new Set([
  'loopback',
  'linkLocal',
  'unspecified',
  'broadcast',
  'multicast',
  'reserved',
])

/** IPv6 ranges whose last four bytes are an IPv4 address that a gateway would reach. */
const IPV4_CARRIERS = ['::/96', '::ffff:0:0:0/96', '64:ff9b::/96'].map((range) =>
  ipaddr.IPv6.parseCIDR(range),
)

/** A URL's host as it is written in `OUTBOUND_ALLOW_HOSTS`: no brackets, no final dot. */
export const hostOf = (url: URL) => url.hostname.replace(/^\[|\]$/g, '').replace(/\.+$/, '')

export function isLocalAddress(text: string): boolean {
  const address = ipaddr.process(text)
  if (REFUSED_RANGES.has(address.range())) return true
  const carriesIpv4 =
    address instanceof ipaddr.IPv6 && IPV4_CARRIERS.some((range) => address.match(range))
  return carriesIpv4 && isLocalAddress(address.toByteArray().slice(-4).join('.'))
}

/** Whether a host is refused by its name or literal address alone. */
export const isLocalHost = (host: string) =>
  ipaddr.isValid(host) ? isLocalAddress(host) : RESERVED_NAME.test(host)
