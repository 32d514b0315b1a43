import { pipeline, Readable } from 'node:stream'
import { isGuardedCell, phrase } from '@drydock/contracts'
import { CsvError, parse } from 'csv-parse'
import { ScanError } from '../types.ts'
import type { Row, Sheet } from './table.ts'
import type { TextSource } from './text.ts'

const DELIMITERS = [',', ';', '\t', '|']
const LONGEST_ROW = 16 * 2 ** 20
const MOST_COLUMNS = 16_384

function cellOf(raw: string): string {
  // The parser keeps the quotes of a cell that has spaces after them.
  const cell = /^"(.*)" +$/s.exec(raw)?.[1]?.replaceAll('""', '"') ?? raw
  // Exports put an apostrophe before what could run as a formula, and `="…"` around what must stay text.
  return isGuardedCell(cell) ? cell.slice(1) : cell.replace(/^="([^"]*)"$/, '$1')
}

function explain(error: CsvError, row: number): ScanError {
  if (error.code === 'CSV_QUOTE_NOT_CLOSED') {
    return new ScanError(
      phrase(
        'The file is cut short, or a quote in row {row} is never closed. Export or copy it again.',
        { row },
      ),
    )
  }
  return error.code === 'CSV_MAX_RECORD_SIZE'
    ? new ScanError(
        phrase('Row {row} is longer than 16 MB, or a quote in it is never closed.', { row }),
      )
    : new ScanError(
        phrase('The file is not valid CSV in row {row}: {value}.', {
          row,
          value: error.message.slice(0, 200),
        }),
      )
}

async function* rowsOf(text: TextSource, delimiter: string): AsyncIterable<Row> {
  let hasLineEnd = true
  async function* chunks() {
    for await (const chunk of text()) {
      if (chunk !== '') hasLineEnd = /[\r\n]/.test(chunk.slice(-1))
      yield chunk
    }
  }
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: LONGEST_ROW,
    ignore_last_delimiters: MOST_COLUMNS,
    // A failing stream drops its buffered rows, so the error is thrown only after they are read.
    skip_records_with_error: true,
    on_skip: (error) => void parser.push(error),
  })
  // An error of the source reaches the loop below through the parser.
  pipeline(Readable.from(chunks()), parser, () => {})

  let previous: Row | undefined
  for await (const record of parser as AsyncIterable<string[] | CsvError>) {
    if (previous) yield previous
    const number = (previous?.number ?? 0) + 1
    if (record instanceof CsvError) throw explain(record, number)
    previous = { cells: record.map(cellOf), number }
  }
  if (previous) yield { ...previous, isUnfinished: !hasLineEnd }
}

/** The file as split by each delimiter that it might have. */
export const csvSheets = (text: TextSource): Sheet[] =>
  DELIMITERS.map((delimiter) => ({ isDelimited: true, rows: () => rowsOf(text, delimiter) }))
