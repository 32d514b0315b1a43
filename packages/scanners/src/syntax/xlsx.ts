import { posix } from 'node:path'
import { LIMITS, phrase } from '@drydock/contracts'
import { ScanError, type ByteSource } from '../types.ts'
import type { Row, Sheet } from './table.ts'
import { openText } from './text.ts'
import { cellText, columnOf, isDateFormat, richText, type Workbook } from './xlsx-cells.ts'
import { childrenOf, openXml, type XmlElement } from './xml.ts'
import { openZip } from './zip.ts'

const WORKBOOK = 'xl/workbook.xml'

/** One stray cell at the far right would otherwise make its row 16,000 cells long. */
const MOST_COLUMNS = 1_000

type ReadPart = (path: string, ...names: string[]) => AsyncIterable<XmlElement>

async function collect<Item>(
  elements: AsyncIterable<XmlElement>,
  read: (element: XmlElement) => Item,
) {
  const items: Item[] = []
  for await (const element of elements) items.push(read(element))
  return items
}

const attributesOf = ({ attributes }: XmlElement) => attributes

async function readWorkbook(part: ReadPart): Promise<Workbook> {
  const [properties] = await collect(part(WORKBOOK, 'workbookPr'), attributesOf)
  const styles = await collect(part('xl/styles.xml', 'numFmts', 'cellXfs'), (list) => list.children)
  const formats = styles.flat().filter(({ name }) => name === 'numFmt')
  const codes = new Map(
    formats.map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  )
  return {
    strings: await collect(part('xl/sharedstrings.xml', 'si'), richText),
    dateStyles: styles
      .flat()
      .filter(({ name }) => name === 'xf')
      .map(({ attributes: { numFmtId } }) => isDateFormat(Number(numFmtId), codes.get(numFmtId))),
    countsFrom1904: ['1', 'true'].includes(properties?.date1904 ?? ''),
  }
}

/** For cells that are merged downwards: the last row that each covers, by `row column` of its top. */
async function readMerges(part: ReadPart, path: string) {
  const lastRows = new Map<string, number>()
  for await (const { attributes } of part(path, 'mergeCell')) {
    const [, column = '', top, bottom] =
      /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(attributes.ref ?? '') ?? []
    if (top !== bottom) lastRows.set(`${top} ${columnOf(column)}`, Number(bottom))
  }
  return lastRows
}

const tooMuchText = () =>
  new ScanError(
    phrase('The cells of the sheet hold more than {value} MB of text. Split it.', {
      value: LIMITS.importBytes / 2 ** 20,
    }),
    'size',
  )

function sheetAt(part: ReadPart, path: string, name: string, workbook: Workbook): Sheet {
  let merges: Map<string, number> | undefined

  async function* rows(): AsyncIterable<Row> {
    merges ??= await readMerges(part, path)
    const carried = new Map<number, { text: string; lastRow: number }>()
    let number = 0
    let length = 0
    for await (const row of part(path, 'row')) {
      number = Number(row.attributes.r) || number + 1
      const cells: string[] = []
      let column = -1
      for (const cell of childrenOf(row, 'c')) {
        column = columnOf(cell.attributes.r ?? '') ?? column + 1
        if (column >= MOST_COLUMNS) break
        const text = cellText(cell, workbook)
        if (text !== '') cells[column] = text
        const lastRow = merges.get(`${number} ${column}`)
        if (lastRow) carried.set(column, { text, lastRow })
      }
      for (const [index, { text, lastRow }] of carried) {
        if (number > lastRow) carried.delete(index)
        else if (cells.length > 0) cells[index] = text
      }
      const texts = Array.from(cells, (text: string | undefined) => text ?? '')
      // A workbook stores a text once, however many cells show it. This is its length as CSV.
      for (const text of texts) length += text.length + 1
      if (length > LIMITS.importBytes) throw tooMuchText()
      yield { number, cells: texts }
    }
  }
  return { name, rows }
}

/** The visible sheets of an Excel workbook. Formulas are not run: their last results are read. */
export async function xlsxSheets(source: ByteSource): Promise<Sheet[]> {
  const files = await openZip(source)
  if (files.has('content.xml'))
    throw new ScanError('This is an OpenDocument file. Save it as XLSX or CSV, and import that.')
  if (!files.has(WORKBOOK))
    throw new ScanError(
      'The file is a compressed archive. Unpack it, and import the report inside.',
    )

  const part: ReadPart = async function* (path, ...names) {
    const file = files.get(path)
    if (file) yield* (await openXml(await openText(file))).elements(...names)
  }
  const workbook = await readWorkbook(part)
  const links = await collect(part('xl/_rels/workbook.xml.rels', 'Relationship'), attributesOf)
  const sheets = await collect(part(WORKBOOK, 'sheet'), attributesOf)
  if (sheets.length > LIMITS.sheets)
    throw new ScanError(
      phrase('The workbook has more than {sheets} sheets.', { sheets: LIMITS.sheets }),
      'size',
    )
  return sheets
    .filter(({ state = 'visible' }) => state === 'visible')
    .map((sheet) => {
      const id = Object.entries(sheet).find(([attribute]) => attribute.endsWith(':id'))?.[1]
      const target = links.find((link) => link.Id === id)?.Target ?? ''
      const path = posix.resolve('/xl', target).slice(1).toLowerCase()
      return sheetAt(part, path, sheet.name ?? '', workbook)
    })
}
