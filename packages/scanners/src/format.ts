import type { ScanBuilder } from './scan-builder.ts'
import type { XmlDocument } from './syntax/xml.ts'

interface FormatBase {
  id: string
  /** How messages name the format. It is also the default source, unless the report names its tool. */
  label: string
  assetsAccumulate: boolean
}

export interface JsonFormat extends FormatBase {
  syntax: 'json'
  recognises(document: unknown): boolean
  read(document: unknown, scan: ScanBuilder): void
}

export interface XmlFormat extends FormatBase {
  syntax: 'xml'
  root: string
  read(document: XmlDocument, scan: ScanBuilder): Promise<void>
}

export type Format = JsonFormat | XmlFormat
