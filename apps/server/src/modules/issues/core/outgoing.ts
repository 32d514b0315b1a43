// An issue as it leaves Drydock, in a report, an export, a task or a message to another instance.
import type { Asset, IssueSchema } from '@drydock/contracts'
import {
  isAboutSecret,
  isSecretScanner,
  maskAsset,
  maskCredentials,
  maskExchange,
  maskHttpMessage,
  maskValue,
  randomWordsIn,
  shortenSecrets,
  shortenSnippet,
} from '@drydock/contracts/masking'
import { shownData } from '../custom-fields/index.ts'
import type { IssueContent, IssueRow, StoredAsset } from './model.ts'

export interface OutgoingContent {
  name: string
  data: IssueContent['data']
  assets: Asset[]
}

function maskData(data: IssueContent['data'], schema: IssueSchema | undefined) {
  const masked = { ...data }
  for (const [name, value] of Object.entries(data)) {
    if (typeof value !== 'string') continue
    const field = schema?.additionalFieldsSettings.find((known) => known.name === name)
    if (field?.type === 'request') masked[name] = maskHttpMessage(value)
    else if (field?.type === 'text' && field.allowedValues.length === 0)
      masked[name] = maskCredentials(maskValue(name, value))
    else masked[name] = maskCredentials(value)
  }
  masked.references &&= masked.references.map(maskCredentials)
  masked.requests &&= masked.requests.map(maskExchange)
  return masked
}

/** Imports of release 0.1.0 stored a found secret whole, with no name beside it to know it by. */
function withShortSecret(asset: StoredAsset): StoredAsset {
  const { key, evidence, hostname, ip, showAsIs } = asset
  if (key === undefined || !evidence || showAsIs) return asset
  const isCode = !hostname && !ip
  return {
    ...asset,
    evidence: isCode ? shortenSnippet(evidence) : shortenSecrets(evidence, randomWordsIn(evidence)),
  }
}

/** Without what the project hides, and with credentials masked. */
export function outgoingContent(
  { name, source, ruleId }: Pick<IssueRow, 'name' | 'source' | 'ruleId'>,
  { data, assets }: Pick<IssueContent, 'data' | 'assets'>,
  schema: IssueSchema | undefined,
): OutgoingContent {
  const isFoundSecret =
    assets.length > 0 &&
    source !== null &&
    (isAboutSecret([ruleId, ...(data.cwe ?? [])]) || isSecretScanner(source))
  return {
    name: maskCredentials(name),
    data: maskData(shownData(data, schema), schema),
    assets: (isFoundSecret ? assets.map(withShortSecret) : assets).map(
      ({ key: _scanKey, ...asset }) => maskAsset(asset),
    ),
  }
}
