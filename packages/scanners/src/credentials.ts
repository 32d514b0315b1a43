// Removes credentials from records. Identities are computed before this, so masking never changes them.
import { SECTIONS } from '@drydock/contracts'
import {
  credentialHeaderValues,
  maskCredentialHeaders,
  maskCredentials,
  maskHeaderLines,
  secretsIn,
  shortenSecrets,
  shortenSnippet,
} from '@drydock/contracts/masking'
import { escapeInline } from './markdown.ts'
import type { ScanRecord } from './types.ts'

/** Each one is searched for in all of a record's text, so their number needs a bound. */
const MOST_SECRETS = 200

function secretsOf({ secrets = [], data: { requests = [] } }: ScanRecord): string[] {
  const headerValues = requests.flatMap(({ request, response }) =>
    [request, response].flatMap(credentialHeaderValues),
  )
  const found = [...new Set([...secrets, ...headerValues])].slice(0, MOST_SECRETS)
  return [...new Set(found.flatMap((secret) => [secret, escapeInline(secret)]))]
}

/** Masks the tester's session and other secrets, so that readers of the issue cannot use them. */
export function withoutCredentials(record: ScanRecord): ScanRecord {
  const secrets = secretsOf(record)
  const withoutSecrets = (text: string) => {
    const shortened = secrets.length > 0 ? shortenSecrets(text, secrets) : text
    return record.secrets ? maskCredentials(shortened) : shortened
  }
  const cleanProse = (text: string) => withoutSecrets(maskHeaderLines(text))
  const cleanMessage = (text: string) => withoutSecrets(maskCredentialHeaders(text))

  const data = { ...record.data }
  for (const section of SECTIONS) data[section] &&= cleanProse(data[section])
  data.requests &&= data.requests.map(({ request, response }) => ({
    request: cleanMessage(request),
    response: cleanMessage(response),
  }))
  const assets = record.assets.map((asset) =>
    asset.evidence ? { ...asset, evidence: cleanProse(asset.evidence) } : asset,
  )
  return { ...record, name: cleanProse(record.name), data, assets }
}

/** For a code scanner's finding of a secret, whose snippets are the secret or the lines around it. */
export const asFoundSecret = (record: ScanRecord): ScanRecord => ({
  ...record,
  secrets: record.assets.flatMap(({ evidence }) => (evidence ? secretsIn(evidence) : [])),
  assets: record.assets.map((asset) => ({
    ...asset,
    evidence: asset.evidence && shortenSnippet(asset.evidence),
  })),
})
