import { DemoUsers } from '@drydock/contracts'
import { z } from 'zod'
import type { Context } from '../../../platform/context.ts'
import { readCatalog } from '../../../platform/ext/catalogs.ts'
import { readExtFile, type ExtSource } from '../../../platform/ext/read.ts'
import { readServerInfo } from './server-info.ts'

/** Only a path on this site: a report can name a finding, and the page may reach no other origin. */
const ErrorReporting = z.object({ url: z.string().regex(/^\/(?![/\\])\S*$/) })

interface ExtParts extends ExtSource {
  /** Undefined while the database is being opened. */
  ctx: Context | undefined
  demoUsers: DemoUsers
}

async function environmentOf(ctx: Context) {
  const { capabilities, languages } = await readServerInfo(ctx)
  return { capabilities, product: { languages } }
}

/** What `/ext/NAME` holds, or undefined if there is no such file. */
export async function extFile(parts: ExtParts, name: string): Promise<unknown> {
  switch (name) {
    case 'environment.json':
      return parts.ctx && environmentOf(parts.ctx)
    case 'stand-demo-users.json':
      return (await readExtFile(parts, name, DemoUsers)) ?? parts.demoUsers
    case 'error-reporting.json':
      return (await readExtFile(parts, name, ErrorReporting)) ?? {}
    default:
      return readCatalog(parts, /^languages\/(.+)\.json$/.exec(name)?.[1] ?? '')
  }
}
