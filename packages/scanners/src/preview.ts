// Shows how a spreadsheet or a generic file would be read, so that a person can correct it.
import type { ImportMapping, ImportPreview } from '@drydock/contracts'
import { matchColumns } from './formats/generic/columns.ts'
import { genericJson, rowsOfJson } from './formats/generic/json.ts'
import type { Rows } from './formats/generic/rows.ts'
import { rowsOfTable, spreadsheet } from './formats/generic/spreadsheet.ts'
import { surveyRows } from './formats/generic/survey.ts'
import { recogniseJson, TABLE_FORMATS } from './open-report.ts'
import { openFile } from './syntax/file.ts'
import { findTable, type Sheet, type Table } from './syntax/table.ts'
import type { ByteSource } from './types.ts'

/** Which status a word stands for depends on the project, which is not known here. */
export type Preview = Omit<ImportPreview, 'statuses'> & { statusWords: string[] }

const EXAMPLE_ROWS = 3
const EXAMPLE_LENGTH = 120
const MOST_COLUMNS = 200

const NOTHING_TO_CORRECT: Preview = {
  sheets: [],
  sheet: null,
  columns: [],
  ambiguousDates: [],
  numericSeverities: false,
  severityScale: null,
  statusWords: [],
}

async function previewRows(rows: Rows, mapping: ImportMapping): Promise<Preview> {
  const survey = await surveyRows(rows, mapping)
  return {
    ...NOTHING_TO_CORRECT,
    ambiguousDates: survey.ambiguousDates.map((field) => rows.nameOf(field)),
    numericSeverities: survey.numericSeverities,
    severityScale: survey.severityScale ?? null,
    statusWords: survey.statusWords,
  }
}

async function columnsOf(table: Table, mapping: ImportMapping): Promise<Preview['columns']> {
  const examples: string[][] = []
  for await (const { cells } of table.rows()) if (examples.push(cells) === EXAMPLE_ROWS) break
  const matched = [...matchColumns(table.headers, mapping)]
  return table.headers.slice(0, MOST_COLUMNS).map((header, index) => ({
    header,
    field: matched.find(([, column]) => column === index)?.[0] ?? null,
    examples: examples.map((cells) => (cells[index] ?? '').slice(0, EXAMPLE_LENGTH)),
  }))
}

async function previewSheets(sheets: Sheet[], mapping: ImportMapping): Promise<Preview> {
  const names = sheets.flatMap(({ name }) => name ?? [])
  const { table, format = spreadsheet } = (await findTable(sheets, TABLE_FORMATS, mapping)) ?? {}
  if (!table || format !== spreadsheet)
    return { ...NOTHING_TO_CORRECT, sheets: names, sheet: table?.sheet ?? mapping.sheet ?? null }
  return {
    ...(await previewRows(rowsOfTable(table, mapping), mapping)),
    sheets: names,
    sheet: table.sheet ?? null,
    columns: await columnsOf(table, mapping),
  }
}

export async function previewScan(
  source: ByteSource,
  mapping: ImportMapping = {},
): Promise<Preview> {
  const file = await openFile(source)
  if (file.syntax === 'table') return previewSheets(file.sheets, mapping)
  if (file.syntax !== 'json') return NOTHING_TO_CORRECT
  const { document, format } = await recogniseJson(file.text)
  return format === genericJson
    ? previewRows(rowsOfJson(document, mapping), mapping)
    : NOTHING_TO_CORRECT
}
