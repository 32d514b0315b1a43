// The audit log as a file, written while it is read.
import {
  AuditRecord,
  CsvExport,
  type AUDIT_FORMATS,
  type AuditFilter,
  type FileReply,
} from '@drydock/contracts'
import type { AuditRecord as AuditRow } from '../../../generated/client.ts'
import { MOST_LISTED } from '../../../platform/audit/index.ts'
import { slicesByWeight } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import { sql, type Sql } from '../../../platform/database/sql.ts'
import { downloadName } from '../../../platform/download-name.ts'
import { emit } from '../../../platform/events.ts'
import { readCalendar } from '../../../platform/settings.ts'
import { csvFormat, type Cell } from '../../reports/csv/index.ts'
import { matching } from './filter.ts'
import { presentRecords } from './present.ts'

const PAGE = 1_000
/** A record of 0.1.0 may list 200,000 issues, so the rows of a page are read by their size. */
const BATCH_BYTES = 2 ** 20

type Key = { id: string; at: Date; bytes: number }

/** Newest first. Each page starts after the last, so none is counted off and no connection is held. */
async function* recordsOf(ctx: Context, where: Sql, maxEntries: number) {
  let last: Key | undefined
  do {
    const older: Sql = last
      ? sql`at <= ${last.at} AND (at < ${last.at} OR id < ${last.id}::uuid)`
      : sql`TRUE`
    const keys = await ctx.sql.query<Key[]>`
      SELECT id, at, pg_column_size(details) AS bytes FROM audit_records
      WHERE ${where} AND ${older} ORDER BY at DESC, id DESC LIMIT ${PAGE}`
    for (const batch of slicesByWeight(keys, BATCH_BYTES, ({ bytes }) => bytes)) {
      const rows = await ctx.sql.query<AuditRow[]>`
        SELECT * FROM audit_records WHERE id = ANY(${batch.map(({ id }) => id)}::uuid[]) ORDER BY at DESC, id DESC`
      yield await presentRecords(ctx, rows, maxEntries)
    }
    last = keys[PAGE - 1]
  } while (last)
}

const asJson = (value: object) => (Object.keys(value).length > 0 ? JSON.stringify(value) : '')

const nameIn = ({ names, formerNames }: AuditRecord, id: string) => formerNames[id] ?? names[id]

const subjectsOf = (record: AuditRecord) =>
  Object.keys(record.names)
    .filter((id) => id !== record.projectID)
    .map((id) => [nameIn(record, id), record.titles[id]].filter(Boolean).join(' '))

const COLUMNS: Record<string, (record: AuditRecord) => Cell> = {
  At: ({ at }) => at,
  Type: ({ type }) => type,
  Actor: ({ actorLogin }) => actorLogin,
  Origin: ({ origin }) => origin,
  Address: ({ address }) => address,
  Project: (record) => record.projectID && nameIn(record, record.projectID),
  About: (record) => subjectsOf(record).join('; '),
  Changes: ({ changes }) => asJson(changes),
  Details: ({ details }) => asJson(details),
  Omitted: ({ omitted }) => asJson(omitted),
  ID: ({ id }) => id,
  ActorID: ({ actorId }) => actorId,
  ProjectID: ({ projectID }) => projectID,
}

async function* asCsv(ctx: Context, where: Sql) {
  const { start, line } = csvFormat(CsvExport.parse({}))
  const lineOf = (record: AuditRecord) =>
    line(Object.values(COLUMNS).map((cellOf) => cellOf(record)))
  yield start + line(Object.keys(COLUMNS))
  for await (const records of recordsOf(ctx, where, MOST_LISTED)) yield records.map(lineOf).join('')
}

async function* asJsonLines(ctx: Context, where: Sql) {
  for await (const records of recordsOf(ctx, where, Infinity))
    yield records.map((record) => `${JSON.stringify(AuditRecord.parse(record))}\n`).join('')
}

const FORMATS = {
  csv: { type: 'text/csv; charset=utf-8', write: asCsv },
  jsonl: { type: 'application/jsonl; charset=utf-8', write: asJsonLines },
}

export async function exportRecords(
  ctx: Context,
  format: (typeof AUDIT_FORMATS)[number],
  filter: AuditFilter,
): Promise<FileReply> {
  const { today } = await readCalendar(ctx)
  await ctx.transaction(() => emit(ctx, 'audit.exported', { format, filter }))
  const { type, write } = FORMATS[format]
  return {
    name: downloadName('Drydock', `audit ${today}.${format}`),
    type,
    content: write(ctx, matching(filter)),
  }
}
