import { isIP } from 'node:net'
import { parseAsset, type Asset } from '@drydock/contracts'

export const ipOf = (text: string | undefined) =>
  text && isIP(text.trim()) ? text.trim().toLowerCase() : undefined

/** A scanner's target (an address, a name or a URL), with what else the report knows of its host. */
export function hostOf(
  target: string | undefined,
  known: { ip?: string | undefined; hostname?: string | undefined } = {},
): Asset {
  const named = target ? parseAsset(target) : {}
  const hostname = known.hostname && parseAsset(known.hostname).hostname
  return { ...named, ip: named.ip ?? ipOf(known.ip), hostname: named.hostname ?? hostname }
}
