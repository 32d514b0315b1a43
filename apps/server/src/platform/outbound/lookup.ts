import type { LookupAddress } from 'node:dns'
import { lookup } from 'node:dns/promises'
import type { LookupFunction } from 'node:net'
import type { OutboundRules } from './check-url.ts'
import { isLocalAddress } from './classify.ts'
import { refusedHost } from './failure.ts'

type Resolve = (host: string) => Promise<LookupAddress[]>

const resolveByDns: Resolve = (host) => lookup(host, { all: true })

/** The addresses of a host, unless one of them is local and the host is not listed. */
export async function resolveOutbound(
  { outboundAllowHosts }: OutboundRules,
  host: string,
  resolve = resolveByDns,
) {
  const addresses = await resolve(host)
  const isListed = outboundAllowHosts.includes(host.replace(/\.+$/, ''))
  if (!isListed && addresses.some(({ address }) => isLocalAddress(address))) throw refusedHost(host)
  return addresses
}

/** The socket uses the addresses that were checked, so DNS cannot give another answer in between. */
export const checkedLookup =
  (rules: OutboundRules): LookupFunction =>
  (host, { all }, done) => {
    resolveOutbound(rules, host).then(
      (addresses) =>
        done(null, all ? addresses : (addresses[0]?.address ?? ''), addresses[0]?.family),
      (error: Error) => done(error, ''),
    )
  }
