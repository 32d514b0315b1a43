import type { Config } from '../config.ts'
import { invalidField } from '../errors.ts'
import { hostOf, isLocalHost } from './classify.ts'

export type OutboundRules = Pick<Config, 'outboundAllowHosts'>

interface UrlRequirements {
  /** The field to name in an error. */
  field: string
  /** Allows plain http only for a listed host. */
  httpsOnly?: boolean
}

/** Checks an address that a user gave for another server. Nothing is resolved or contacted. */
export function checkOutboundUrl(
  { outboundAllowHosts }: OutboundRules,
  text: string,
  { field, httpsOnly = false }: UrlRequirements,
): URL {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw invalidField(field, 'The address must start with http:// or https://')
  }
  if (url.username || url.password) {
    throw invalidField(field, 'The address must not hold a login or a password')
  }
  // `URL` hides an empty query or hash, so look at the text.
  if (/[?#]/.test(url.href)) {
    throw invalidField(field, 'The address must have no query and no hash')
  }

  const host = hostOf(url)
  if (outboundAllowHosts.includes(host)) return url
  if (isLocalHost(host)) {
    throw invalidField(
      field,
      '{host} is a local or reserved host. To use it, list it in OUTBOUND_ALLOW_HOSTS',
      { host },
    )
  }
  if (httpsOnly && url.protocol !== 'https:') {
    throw invalidField(
      field,
      'The address must start with https://, unless {host} is listed in OUTBOUND_ALLOW_HOSTS',
      { host },
    )
  }
  return url
}
