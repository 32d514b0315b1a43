// A project's sources, and where a scan stands in its own.
import type { ScanSummary } from '@drydock/scanners'
import type { Context } from '../../../platform/context.ts'
import { sql } from '../../../platform/database/sql.ts'
import { OCCURRENCES } from '../../issues/relation/index.ts'
import type { BatchedScan } from './spool.ts'

/** The last used first. */
export const usedSources = (ctx: Context, projectId: string) => ctx.sql.query<
  { name: string; tools: string[]; at: Date }[]
>`
  SELECT source AS name, array_remove(array_agg(DISTINCT tool), NULL) AS tools, max(at) AS at FROM imports
  WHERE "projectId" = ${projectId}::uuid AND state = 'done' GROUP BY 1 ORDER BY max(sequence) DESC`

/** The project's own spelling of a source, whatever the letter case. */
export async function spellingOf(ctx: Context, projectId: string, source: string) {
  const names = (await usedSources(ctx, projectId)).map(({ name }) => name)
  if (names.includes(source)) return source
  return names.find((name) => name.toLowerCase() === source.toLowerCase()) ?? source
}

/** A named source is one thing, wherever a build has put its folder. */
export async function targetOf(
  { db }: Context,
  { target, folder }: ScanSummary,
  { isNamed, ...source }: { projectId: string; source: string; isNamed: boolean },
) {
  if (target !== undefined || folder === undefined) return target ?? ''
  if (!isNamed) return folder
  // The folder was first imported with no source, and the tool's name is now spelled out.
  const earlier = await db.import.findFirst({ where: { ...source, state: 'done', target: folder } })
  return earlier ? folder : ''
}

/** Tools that make reproducible files write 1970 or 1980. */
const EARLIEST_SCAN = Date.UTC(2000, 0)

/** A time with no zone may be this far ahead. Such scans must still keep their order. */
const WIDEST_ZONE_MS = 14 * 3_600_000

/** The scanner's own date, unless its clock is plainly wrong. */
export function scanDateOf({ scannedAt }: ScanSummary, now: Date): Date | null {
  const time = Date.parse(scannedAt ?? '')
  return time >= EARLIEST_SCAN && time <= now.getTime() + WIDEST_ZONE_MS ? new Date(time) : null
}

export interface ScanKind {
  projectId: string
  source: string
  format: string
  tool: string | null
  target: string | null
}

/** On `imports`: the scans of one target by one tool. Release 0.1.0 stored no target. */
export const ofSameKind = ({ projectId, source, format, tool, target }: ScanKind) => sql`
  "projectId" = ${projectId}::uuid AND source = ${source} AND state = 'done' AND format = ${format}
  AND (tool = ${tool}::text) IS NOT FALSE AND (target = ${target}::text) IS NOT FALSE`

/** Whether the source has a newer scan than this file. One that gave no date counts from its import. */
export async function isLateScan(ctx: Context, kind: ScanKind, fileHash: string, scannedAt: Date) {
  // Release 0.1.0 did not read a file's date.
  await ctx.db.import.updateMany({
    where: {
      projectId: kind.projectId,
      source: kind.source,
      fileHash,
      scannedAt: null,
      state: 'done',
    },
    data: { scannedAt },
  })
  const newer = await ctx.sql.query`
    SELECT FROM imports WHERE ${ofSameKind(kind)} AND coalesce("scannedAt", at) > ${scannedAt} LIMIT 1`
  return newer.length > 0
}

const SAMPLED_PLACES = 500

async function sampleOfKeys(scan: BatchedScan): Promise<string[]> {
  const keys = new Set<string>()
  for await (const findings of scan.batches()) {
    for (const { assets } of findings) {
      for (const { key } of assets) keys.add(key)
      if (keys.size >= SAMPLED_PLACES) return [...keys].slice(0, SAMPLED_PLACES)
    }
  }
  return [...keys]
}

/** The source of this tool that has scanned the file's target, or else that knows most of its places. */
export async function suggestSource(ctx: Context, projectId: string, scan: BatchedScan) {
  const earlier = await ctx.db.import.findMany({
    where: { projectId, state: 'done', format: scan.format, tool: scan.tool },
    select: { source: true, target: true },
    distinct: ['source', 'target'],
    orderBy: { sequence: 'desc' },
  })
  const ofTarget = earlier.find(({ target }) => target === scan.target)
  if (ofTarget) return ofTarget.source
  const sources = earlier.flatMap(({ source, target }) => (scan.target && target ? [] : source))
  if (sources.length === 0) return undefined
  const [best] = await ctx.sql.query<{ source: string }[]>`
    SELECT source FROM ${OCCURRENCES} o
    WHERE "projectId" = ${projectId}::uuid AND source = ANY(${sources}::text[]) AND key = ANY(${await sampleOfKeys(scan)}::text[])
    GROUP BY 1 ORDER BY count(DISTINCT key) DESC, max("lastSeen") DESC LIMIT 1`
  return best?.source
}
