import { phrase, type ScanFormat } from '@drydock/contracts'
import type { Format } from './format.ts'
import { FORMATS } from './formats/index.ts'
import { openReport } from './open-report.ts'
import { ScanBuilder } from './scan-builder.ts'
import { openFile } from './syntax/file.ts'
import {
  ScanError,
  type ByteSource,
  type Finding,
  type Scan,
  type ScanOptions,
  type ScanSummary,
} from './types.ts'

function formatNamed(id: string): Format {
  const format = FORMATS.find((known) => known.id === id)
  if (format) return format
  const ids = [...new Set(FORMATS.map((known) => known.id))].join(', ')
  throw new ScanError(phrase('There is no format "{id}". The formats are: {ids}.', { id, ids }))
}

function emptyScan(format: Format | undefined, options: ScanOptions): ScanSummary {
  if (format?.mayBeEmpty) return new ScanBuilder(format, options).finish(() => {})
  // Any other tool leaves an empty file only when it fails, which must not pass for a clean scan.
  if (format)
    throw new ScanError(
      phrase('The file is empty, and a {label} report never is.', { label: format.label }),
    )
  const ids = FORMATS.filter(({ mayBeEmpty }) => mayBeEmpty).map(({ id }) => id)
  throw new ScanError(
    phrase('The file is empty. If it is a scan that found nothing, give its format: {value}.', {
      value: ids.join(', '),
    }),
  )
}

const encodingWarning = (encoding: string) =>
  encoding.startsWith('utf')
    ? phrase(
        'Some letters of the file could not be read as {encoding}. If they matter, choose another encoding.',
        { encoding },
      )
    : phrase(
        'The file is not Unicode, and was read as {encoding}. If its letters look wrong, choose another encoding.',
        { encoding },
      )

/**
 * Reads a report of any known format, told from its content, and gives `receive` each finding once the
 * file has ended. Throws a ScanError if it cannot, perhaps after some findings.
 */
export async function streamScan(
  source: ByteSource,
  options: ScanOptions,
  receive: (finding: Finding) => void,
): Promise<ScanSummary> {
  const expected = options.format === undefined ? undefined : formatNamed(options.format)
  const file = await openFile(source, options.mapping?.encoding)
  const report = await openReport(file, options)
  if (!report) return emptyScan(expected, options)
  if (expected && expected.id !== report.format.id) {
    throw new ScanError(
      phrase('The format was given as {id}, but the file is {id2}.', {
        id: expected.id,
        id2: report.format.id,
      }),
    )
  }
  const scan = new ScanBuilder(report.format, options)
  await report.read(scan)
  const encoding = file.doubtedEncoding?.()
  const scanned = scan.finish(receive)
  // It comes first, since it may be the cause of the others.
  if (encoding && !options.mapping?.encoding) scanned.warnings.unshift(encodingWarning(encoding))
  return { ...scanned, encoding }
}

/** The same, with all findings in memory. */
export async function readScan(source: ByteSource, options: ScanOptions = {}): Promise<Scan> {
  const findings: Finding[] = []
  const summary = await streamScan(source, options, (finding) => findings.push(finding))
  return { ...summary, findings }
}

/** One for each format. The layouts of one tool share an id, and go by the first label. */
export const listFormats = (): ScanFormat[] =>
  FORMATS.filter((format) => format === FORMATS.find(({ id }) => id === format.id)).map(
    ({ id, label, mayBeEmpty = false }) => ({ id, label, mayBeEmpty }),
  )
