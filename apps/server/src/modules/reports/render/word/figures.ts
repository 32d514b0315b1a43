// What a document draws itself: the severity badge, the chart and the contents.
import { SEVERITY_COLOURS, type SeverityKey } from '../severity.ts'
import { labelsIn } from '../labels/index.ts'
import {
  BOLD,
  cell,
  field,
  GAP,
  HEADER_ROW,
  inStyle,
  paragraph,
  row,
  run,
  shading,
  table,
  type Look,
} from './markup.ts'
import { colour } from './styles.ts'
import type { Writer } from './writer.ts'

export function badge({ report }: Writer, key: SeverityKey, look: Look): string {
  const { text, tint } = SEVERITY_COLOURS[key]
  const label = labelsIn(report.data.locale).severities[key]
  return run(`\u00a0${label}\u00a0`, {
    ...look,
    ...BOLD,
    'w:color': colour(text),
    'w:shd': shading(tint),
  })
}

/** The bars are shaded paragraphs, which every word processor draws alike. */
export function severityChart({ report: { data }, styles, room }: Writer): string {
  const widths = [0.2, 0.56, 0.12, 0.12].map((share) => Math.floor(room.width * share))
  const longest = room.width * 0.52
  const most = Math.max(1, ...data.severities.map(({ total }) => total))
  const inTable = inStyle(styles.idOf('TableText'))
  const word = (text: string) => cell(paragraph(`${inTable}<w:keepNext/>`, run(text)))
  const figure = (text: string) => cell(paragraph(`${inTable}<w:jc w:val="right"/>`, run(text)))

  const rows = data.severities.map(({ severity, severityBadge, total, open }) => {
    const blank = Math.round(Math.min(longest * (1 - total / most), longest * 0.97))
    const bar =
      total > 0 ? `${shading(SEVERITY_COLOURS[severityBadge].fill)}<w:ind w:right="${blank}"/>` : ''
    const counts = [total, open].map((count) => figure(count.toLocaleString(data.locale)))
    return row([word(severity), cell(paragraph(inTable + bar)), ...counts], '<w:cantSplit/>')
  })
  const { labels } = data
  const header = row(
    [word(labels.severity), word(''), figure(labels.total), figure(labels.open)],
    HEADER_ROW,
  )
  return (
    table({ style: styles.idOf('ReportTable'), widths, hasHeader: true }, [header, ...rows]) + GAP
  )
}

export interface ContentsEntry {
  level: number
  /** Escaped already. */
  text: string
  bookmark: string
}

/** Only a word processor knows the page numbers, and it fills them in on opening. */
export function contents({ styles, room }: Writer, entries: ContentsEntry[]): string {
  const tab = `<w:tabs><w:tab w:val="right" w:leader="dot" w:pos="${room.width}"/></w:tabs>`
  const lines = entries.map(({ level, text, bookmark }) => {
    const line = `<w:r><w:t xml:space="preserve">${text}</w:t><w:tab/></w:r>${field(`PAGEREF ${bookmark} \\h`)}`
    return paragraph(
      inStyle(styles.idOf(level === 1 ? 'TOC1' : 'TOC2')) + tab,
      `<w:hyperlink w:anchor="${bookmark}">${line}</w:hyperlink>`,
    )
  })
  return lines.join('')
}
