// Writes rows as Python's csv module does, whose options these are, and keeps formulas inert.
import { CSV_DELIMITERS, FORMULA_SIGNS, guardCell, type CsvExport } from '@drydock/contracts'
import { invalidField } from '../../../platform/errors.ts'

export type Cell = string | number | boolean | null | undefined

const BYTE_ORDER_MARK = '\ufeff'

const anyOf = (characters: string[], flags = '') =>
  new RegExp(`[${characters.join('').replace(/[\\\]^]/g, '\\$&')}]`, `u${flags}`)

function marksOf(options: CsvExport) {
  const { quoteChar: quote = '"', escapeChar: escape, lineTerminator: lineEnd = '\r\n' } = options
  const delimiter: string = CSV_DELIMITERS[options.delimiter]
  if (quote === delimiter)
    throw invalidField('quoteChar', 'The quote character must differ from the delimiter.')
  if (escape === delimiter || escape === quote) {
    throw invalidField(
      'escapeChar',
      'The escape character must differ from the delimiter and the quote character.',
    )
  }
  return { quote, escape, delimiter, lineEnd }
}

/**
 * Spreadsheet programs know no escape character and no quote but `"`. With other marks they start a
 * cell after any delimiter or line break in the text, so each of those places needs the guard.
 */
function strictGuard(delimiter: string) {
  const hiddenStart = new RegExp(`(^|[${delimiter}\\r\\n])(?=[" ]{0,64}[${FORMULA_SIGNS}])`, 'g')
  return (text: string) => guardCell(text).replace(hiddenStart, "$1'")
}

export function csvFormat(options: CsvExport) {
  const { quotingFields: quoting, doubleQuote } = options
  const { quote, escape, delimiter, lineEnd } = marksOf(options)
  const neverQuotes = quoting === 'QUOTE_NONE'
  const doublesQuotes = doubleQuote && !neverQuotes
  const guard = doublesQuotes && quote === '"' ? guardCell : strictGuard(delimiter)

  const separators = [delimiter, '\r', '\n']
  const needsQuotes = anyOf([...separators, ...(doublesQuotes ? [quote] : [])])
  const needsMark = anyOf([quote, escape ?? '', ...(neverQuotes ? separators : [])], 'g')

  // The usual case, which needs no call for each mark.
  const onlyDoubles = doublesQuotes && !escape
  const withDoubledQuotes = (text: string) =>
    text.includes(quote) ? text.split(quote).join(quote + quote) : text

  function marked(character: string): string {
    if (character === quote && doublesQuotes) return quote + quote
    if (escape) return escape + character
    throw invalidField(
      'escapeChar',
      'A cell holds {character}, which these options can write only with an escape character. Set one, or change the quoting.',
      { character: JSON.stringify(character) },
    )
  }

  function cellText(cell: Cell): string {
    if (typeof cell === 'number' || typeof cell === 'boolean')
      return quoting === 'QUOTE_ALL' ? `${quote}${cell}${quote}` : String(cell)
    const text = cell ? guard(cell) : ''
    const isQuoted = quoting === 'QUOTE_MINIMAL' ? needsQuotes.test(text) : !neverQuotes
    const body = onlyDoubles ? withDoubledQuotes(text) : text.replace(needsMark, marked)
    return isQuoted ? quote + body + quote : body
  }

  function line(cells: Cell[]): string {
    const text = cells.map(cellText).join(delimiter)
    if (text) return text + lineEnd
    // A blank line would be read as no row at all.
    if (!neverQuotes) return quote + quote + lineEnd
    throw invalidField(
      'quotingFields',
      'A row of one empty cell cannot be written without quotes. Add a column, or change the quoting.',
    )
  }

  return {
    start: options.dialect === 'EXCEL' ? BYTE_ORDER_MARK : '',
    line,
    /** Whether `line` refuses some rows of this many cells. */
    mayRefuse: (width: number) => (!escape && !doublesQuotes) || (neverQuotes && width === 1),
  }
}
