// A file may say a thing once and refer to it often, so its own size does not bound what it becomes.
import { assetsLength, LIMITS, SECTIONS, type IssueData } from '@drydock/contracts'
import { ScanError, type Finding } from './types.ts'

const formatCount = (count: number) => count.toLocaleString('en')
const megabytes = (bytes: number) => formatCount(bytes / 2 ** 20)

export const tooManyAssets = () =>
  new ScanError(
    `The report names more than ${formatCount(LIMITS.importAssets)} assets. Split the scan.`,
    'size',
  )

export function dataLength(data: IssueData): number {
  const { cve = [], cwe = [], references = [], requests = [] } = data
  const texts = [
    SECTIONS.map((section) => data[section] ?? ''),
    cve,
    cwe,
    references,
    requests.flatMap(({ request, response }) => [request, response]),
  ]
  let length = 0
  for (const list of texts) for (const text of list) length += text.length
  return length
}

export function checkTotals(assets: number, length: number) {
  if (assets > LIMITS.importAssets) throw tooManyAssets()
  if (length > LIMITS.importTextBytes)
    throw new ScanError(
      `The report's findings hold more than ${megabytes(LIMITS.importTextBytes)} MB of text. Split the scan.`,
      'size',
    )
}

export function checkFinding({ name, assets }: Finding) {
  if (assets.length > LIMITS.issueAssets || assetsLength(assets) > LIMITS.issueAssetBytes)
    throw new ScanError(
      `The finding "${name}" has more than ${formatCount(LIMITS.issueAssets)} assets, or more than ${megabytes(LIMITS.issueAssetBytes)} MB in them. Import parts of the scan under different sources.`,
      'size',
    )
}
