import { FEED_KINDS, type Feed, type FeedKind, type Intelligence } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import type { Feed as FeedRow } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { emit } from '../../../platform/events.ts'
import { requireExpected } from '../../../platform/expected.ts'
import { checkOutboundUrl } from '../../../platform/outbound/index.ts'
import { presentError } from '../../../platform/stored-phrases.ts'
import { downloadFeeds, readDownloads, storedDownloads } from './download.ts'
import { followAtOnce } from './follow.ts'
import { parseFeed } from './parse-feed.ts'
import { storeFeed } from './store-feed.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

const presentFeed = (kind: FeedKind, row: FeedRow | undefined): Feed => ({
  kind,
  date: row?.date?.toISOString() ?? null,
  entries: row?.entries ?? 0,
  loaded: row?.loaded?.toISOString() ?? null,
  ...presentError(row ?? null),
})

async function readIntelligence(ctx: Context): Promise<Intelligence> {
  const rows = new Map((await ctx.db.feed.findMany()).map((row) => [row.kind, row]))
  return {
    feeds: FEED_KINDS.map((kind) => presentFeed(kind, rows.get(kind))),
    downloads: await readDownloads(ctx),
  }
}

export const intelligenceHandlers = {
  getIntelligence: (ctx) => readIntelligence(ctx),

  uploadIntelligence: {
    async outsideTransaction(ctx, { file }) {
      const feed = await parseFeed(file.path)
      const row = await ctx.transaction(() => storeFeed(ctx, feed))
      const reprioritised = feed.kind === 'epss' ? 0 : await followAtOnce(ctx)
      return { ...presentFeed(feed.kind, row), reprioritised }
    },
  },

  async updateFeedDownloads(ctx, { body: { expected, ...change } }) {
    for (const field of FEED_KINDS.map((kind) => `${kind}Url` as const)) {
      const address = change[field]
      if (address) checkOutboundUrl(ctx.config, address, { field, httpsOnly: true })
    }
    await takeLock(ctx, 'feed downloads')
    const before = await readDownloads(ctx)
    requireExpected(expected, before)
    await storedDownloads.write(ctx, { ...(await storedDownloads.read(ctx)), ...change })
    const { enabled } = await readDownloads(ctx)
    await emit(
      ctx,
      'feed_downloads.changed',
      { enabled },
      null,
      valueChanges('feedDownloads', before, { enabled }),
    )
    if (enabled) await ctx.jobs.runSoon(downloadFeeds.name)
    return readIntelligence(ctx)
  },
} satisfies SomeHandlers
