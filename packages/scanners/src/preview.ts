// Shows how a spreadsheet or a generic file would be read, so that a person can correct it.
import { SCORE_WORDS, type ImportMapping, type ImportPreview } from '@drydock/contracts'
import { foreignRefusal, unsureStatusWords } from './formats/generic/doubts.ts'
import { genericJson, rowsOfJson } from './formats/generic/json.ts'
import { mappedSeverities, scoreOfText } from './formats/generic/ratings.ts'
import type { Rows } from './formats/generic/rows.ts'
import { rowsOfTable, spreadsheet } from './formats/generic/spreadsheet.ts'
import { surveyRows } from './formats/generic/survey.ts'
import { recogniseJson, TABLE_FORMATS } from './open-report.ts'
import { openFile, type OpenFile } from './syntax/file.ts'
import { findTable, type Row, type Sheet } from './syntax/table.ts'
import { ScanError, type ByteSource } from './types.ts'

/** Which status a word stands for depends on the project, which is not known here. */
export type Preview = Omit<ImportPreview, 'statuses'> & {
  statusWords: string[]
  /** Those that only the mapping can settle. */
  unsureStatusWords: string[]
}

const ROW_LENGTH = 120
const MOST_COLUMNS = 200

const NOTHING_TO_CORRECT: Preview = {
  encoding: null,
  sheets: [],
  sheet: null,
  headerRow: null,
  firstRows: [],
  columns: [],
  isUnconfirmed: false,
  ambiguousDates: [],
  numericSeverities: false,
  severityScale: null,
  severities: [],
  statusWords: [],
  unsureStatusWords: [],
}

async function previewRows(rows: Rows, mapping: ImportMapping): Promise<Partial<Preview>> {
  const survey = await surveyRows(rows, mapping)
  const mapped = mappedSeverities(mapping)
  return {
    columns: survey.columns.slice(0, MOST_COLUMNS),
    isUnconfirmed: foreignRefusal(survey, { mapping }) !== undefined,
    ambiguousDates: survey.ambiguousDates,
    numericSeverities: survey.numericSeverities,
    severityScale: survey.severityScale ?? null,
    severities: survey.severityWords.map((word) => {
      const score = mapped(word) ?? scoreOfText(word)
      return { word, severity: score === null ? null : SCORE_WORDS[score] }
    }),
    statusWords: survey.statusWords,
    unsureStatusWords: unsureStatusWords(survey, mapping),
  }
}

const shortened = ({ number, cells }: Row) => ({
  number,
  text: cells
    .filter((cell) => cell.trim())
    .join(' · ')
    .slice(0, ROW_LENGTH),
})

async function previewSheets(sheets: Sheet[], mapping: ImportMapping): Promise<Partial<Preview>> {
  const names = sheets.flatMap(({ name }) => name ?? [])
  const { table, format = spreadsheet } = (await findTable(sheets, TABLE_FORMATS, mapping)) ?? {}
  const choices = { sheets: names, sheet: table?.sheet ?? mapping.sheet ?? null }
  if (!table || format !== spreadsheet) return choices
  // Below a wrong header the rows may not fit, and another header must still be on offer.
  const rows = await previewRows(rowsOfTable(table, mapping), mapping).catch((error: unknown) => {
    if (mapping.headerRow && error instanceof ScanError) return {}
    throw error
  })
  const firstRows = table.firstRows.map(shortened)
  return { ...choices, ...rows, headerRow: table.headerRow, firstRows }
}

async function previewFile(file: OpenFile, mapping: ImportMapping): Promise<Partial<Preview>> {
  if (file.syntax === 'table') return previewSheets(file.sheets, mapping)
  if (file.syntax !== 'json') return {}
  const { document, format } = await recogniseJson(file.text)
  return format === genericJson ? previewRows(rowsOfJson(document, mapping), mapping) : {}
}

export async function previewScan(
  source: ByteSource,
  mapping: ImportMapping = {},
): Promise<Preview> {
  const file = await openFile(source, mapping.encoding)
  const preview = await previewFile(file, mapping)
  return { ...NOTHING_TO_CORRECT, ...preview, encoding: file.doubtedEncoding?.() ?? null }
}
