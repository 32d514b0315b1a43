import type { ColumnField } from '@drydock/contracts'

/** A spreadsheet's row or a generic file's finding. A field without a value is undefined. */
export type Values = Partial<Record<ColumnField, string>>

export interface Rows {
  /** What the file calls a field, for messages. */
  nameOf(field: ColumnField): string
  /** Whether a field is Markdown already, and not plain text. */
  isMarkdown(field: ColumnField): boolean
  read(): AsyncIterable<{ values: Values; place: string }>
}

/** A cell without the marks that people put for "nothing". */
export function valueOf(cell: string | undefined): string | undefined {
  const text = cell?.trim().normalize()
  return !text || /^(n\/a|#n\/a|null|[-–—])$/i.test(text) ? undefined : text
}

/** The start of a value, for a message. */
export const quoted = (value: string) => `"${value.replace(/\s+/g, ' ').slice(0, 60)}"`
