// Limits on the parsed findings. A small file can refer to one text many times, and so grow very large.
import { assetsLength, LIMITS, phrase, SECTIONS, type IssueData } from '@drydock/contracts'
import { ScanError, type Finding } from './types.ts'

const formatCount = (count: number) => count.toLocaleString('en')
const megabytes = (bytes: number) => formatCount(bytes / 2 ** 20)

export const tooManyAssets = () =>
  new ScanError(
    phrase('The report names more than {value} assets. Split the scan.', {
      value: formatCount(LIMITS.importAssets),
    }),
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
      phrase("The report's findings hold more than {value} MB of text. Split the scan.", {
        value: megabytes(LIMITS.importTextBytes),
      }),
      'size',
    )
}

export function checkFinding({ name, assets }: Finding) {
  if (assets.length > LIMITS.issueAssets || assetsLength(assets) > LIMITS.issueAssetBytes)
    throw new ScanError(
      phrase(
        'The finding "{name}" has more than {value} assets, or more than {value3} MB in them. Import parts of the scan under different sources.',
        { name, value: formatCount(LIMITS.issueAssets), value3: megabytes(LIMITS.issueAssetBytes) },
      ),
      'size',
    )
}
