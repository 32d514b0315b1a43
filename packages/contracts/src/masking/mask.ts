import type { Asset } from '../issues/schemas/assets.ts'
import type { Exchange } from '../issues/schemas/issues.ts'
import { maskFields, maskFormBody } from './fields.ts'
import { maskColonValues, maskCredentialHeaders, splitMessage } from './headers.ts'
import { CREDENTIAL_HINT } from './names.ts'
import { maskShapes } from './shapes.ts'

const ANY_SIGN = /[=:<]|%3[AD]|\s--/i

/** For any text: prose, code, an address, or a scanner's output. */
export function maskCredentials(text: string): string {
  const mayNameOne = ANY_SIGN.test(text) && CREDENTIAL_HINT.test(text)
  return maskShapes(mayNameOne ? maskFields(maskColonValues(text, () => true)) : text)
}

export function maskHttpMessage(message: string): string {
  const [head, body] = splitMessage(maskCredentialHeaders(message))
  return maskCredentials(head + maskFormBody(body))
}

export const maskExchange = (exchange: Exchange): Exchange =>
  exchange.showAsIs
    ? exchange
    : { request: maskHttpMessage(exchange.request), response: maskHttpMessage(exchange.response) }

export function maskAsset(asset: Asset): Asset {
  if (asset.showAsIs) return asset
  const masked = { ...asset }
  for (const field of ['path', 'optional', 'evidence'] as const) {
    const text = asset[field]
    if (text) masked[field] = maskCredentials(text)
  }
  return masked
}
